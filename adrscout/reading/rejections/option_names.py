"""Moved to reading/options/marks.py."""

from adrscout.reading.options.marks import has_named_label, mark_in_name, without_label

__all__ = ["has_named_label", "mark_in_name", "without_label"]
