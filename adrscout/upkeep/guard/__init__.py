"""Judging commits by what they do to the guarded documents."""
