"""What players read: the opponent's board and the rulebook."""
