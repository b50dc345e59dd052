"""How the opponents attach to Anachrony."""
