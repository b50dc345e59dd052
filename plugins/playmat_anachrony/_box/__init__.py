"""The components of one rule set, read from components.toml."""
