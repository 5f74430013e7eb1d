"""Asking the log about an event, and wording what it says."""
