"""The list of records in a log's README."""
