"""Records to a `Log`: how they bear on one another, and what still stands."""
