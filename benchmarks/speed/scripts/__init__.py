"""Programs that a timed release runs with its own interpreter."""
