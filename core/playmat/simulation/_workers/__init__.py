"""Where the games are played."""
