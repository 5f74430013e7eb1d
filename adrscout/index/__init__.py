"""Records to stored postings, refreshed file by file."""
