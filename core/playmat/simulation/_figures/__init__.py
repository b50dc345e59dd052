"""What the games add up to, and how sure that is."""
