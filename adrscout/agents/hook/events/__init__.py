"""Reading what a host sends."""
