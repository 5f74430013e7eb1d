"""`Hit`s to `Finding`s. Nothing here reads the index."""
