"""The ways in which a record says no."""
