"""A `Proposal` to the `Hit`s that are near it."""
