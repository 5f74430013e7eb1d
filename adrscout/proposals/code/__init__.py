"""Diffs, edits and commands, read for the names that they add and remove."""
