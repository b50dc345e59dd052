"""What players read: the boards and the rulebook."""
