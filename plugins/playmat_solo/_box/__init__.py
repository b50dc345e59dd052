"""The components: reading components.toml, and a player's corrections to it."""
