"""What happens as a log grows."""
