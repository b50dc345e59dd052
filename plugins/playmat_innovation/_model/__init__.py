"""What the game is made of: cards, editions, a tableau, special achievements, the keywords and the hooks."""
