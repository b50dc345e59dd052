"""Finding plugins, checking what they declare, and joining them into a rule set."""
