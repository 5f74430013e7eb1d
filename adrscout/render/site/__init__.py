"""The log as one page for people, which needs no network."""
