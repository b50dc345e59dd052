"""The Actions on an opponent's board: what each takes, and why."""
