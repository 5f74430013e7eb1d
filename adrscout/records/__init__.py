"""Files to records: finding logs, outlining each markup, and reading decisions from the outline."""
