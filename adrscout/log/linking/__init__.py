"""How records bear on one another, and what still stands. It is worked out once when the log changes."""
