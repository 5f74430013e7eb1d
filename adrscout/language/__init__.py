"""Text to terms: words, the bilingual bridge, and stance."""
