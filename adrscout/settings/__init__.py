"""A project's root and its settings."""
