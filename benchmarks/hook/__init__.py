"""What the hook puts in front of an agent."""
