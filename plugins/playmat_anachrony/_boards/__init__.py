"""The spaces of the main board and of a player's own, and the effects of tiles."""
