"""What the game is made of: cards, a player's tableau, special achievements, the keywords and the hooks."""
