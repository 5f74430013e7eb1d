"""An outline to a `Record`."""
