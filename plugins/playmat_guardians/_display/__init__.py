"""What players read: the Guardian board and the rulebook."""
