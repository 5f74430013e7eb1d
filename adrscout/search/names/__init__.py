"""Finding where a log rules on the names in a change."""
