"""What a rewrite of some documents loses. It knows nothing of git."""
