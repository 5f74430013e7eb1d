"""Sample logs of our own, their labelled requests, and a generator of large logs."""
