"""Which decisions bind which files."""
