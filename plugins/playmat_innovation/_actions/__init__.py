"""What a player can do in a turn, and why not."""
