"""Words, sentences, negation and stance, and the vocabulary of each language."""
