"""The bot that searches, and its parts."""
