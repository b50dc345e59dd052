"""What the expansion is made of: its cards, zones, keywords and achievements."""
