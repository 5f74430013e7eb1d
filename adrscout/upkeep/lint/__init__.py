"""Finding the faults in a log."""
