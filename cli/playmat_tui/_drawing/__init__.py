"""Turns views, questions and logs into lines of styled text. Nothing here imports Textual."""
