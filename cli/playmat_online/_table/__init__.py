"""A hosted game, with no network in it."""
