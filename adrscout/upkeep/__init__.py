"""Keeping a log worth searching: guard, lint and new."""
