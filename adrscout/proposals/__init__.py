"""Prose, documents and code changes to `Proposal`s."""
