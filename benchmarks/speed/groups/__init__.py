"""What is timed. Each group is a function from a `Bench` to its results."""
