"""What players read: the table and the rulebook."""
