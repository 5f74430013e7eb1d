"""A check from start to end: search inside the index, then judge outside it."""
