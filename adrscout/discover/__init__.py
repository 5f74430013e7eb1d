"""Which folders are logs, and which files may be records."""
