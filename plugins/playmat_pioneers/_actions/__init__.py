"""The Actions that the module adds."""
