"""A request to a report: retrieve, judge, quote."""
