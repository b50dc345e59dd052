"""Playing and replaying line by line."""
