"""What players are shown: the table and the rulebook."""
