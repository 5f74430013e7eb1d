"""Setting a host up, and undoing that. Every change is worked out before the first file is written."""
