"""What the game is made of: its terms, components, players, spaces and hooks."""
