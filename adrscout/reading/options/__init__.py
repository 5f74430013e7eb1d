"""The options that a record weighs: where they stand, which won, and why the others lost."""
