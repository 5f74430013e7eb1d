"""Bringing an index up to date. None of this is imported while no file has changed."""
