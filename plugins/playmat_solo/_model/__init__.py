"""What an opponent holds, and the ways in which that changes."""
