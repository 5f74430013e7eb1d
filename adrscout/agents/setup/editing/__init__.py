"""Adding text to a user's files, and taking it out again byte for byte."""
