"""A match with the people and bots who sit at it. Each player has a seat of their own."""
