"""Evaluations that `playmat train` has learnt: what they look at, their files, and the bot that plays by one."""
