"""A seat at somebody else's table."""
