"""The form of a log's records, learned from its template and its latest records."""
