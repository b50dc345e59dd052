"""What every game of one rule set shares: its cards, achievements and actions."""
