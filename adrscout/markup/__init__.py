"""One thin reader for each markup; all give the same outline."""
