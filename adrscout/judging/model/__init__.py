"""Judging by a model, which picks among numbered candidates."""
