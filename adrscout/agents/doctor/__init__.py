"""Finding out why an agent is, or is not, being told of the decisions."""
