"""How well `search` finds a record."""
