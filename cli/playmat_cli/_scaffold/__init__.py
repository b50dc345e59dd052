"""The project that `playmat new` writes, and its templates."""
