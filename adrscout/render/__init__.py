"""Results as text, for a terminal, an agent or a review."""
