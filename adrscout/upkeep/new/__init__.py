"""Writing a new decision memo."""
