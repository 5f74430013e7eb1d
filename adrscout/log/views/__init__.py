"""What the commands say of a log: the brief, a listing, and one record."""
