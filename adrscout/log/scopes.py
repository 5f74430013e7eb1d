"""Which decisions bind a file."""

from adrscout.log.grounds import governed_paths
from adrscout.model import Record


def scope_keys(record: Record) -> list[str]:
    """Give the keys that the index files a record under, so that a path finds it without a scan."""
    return governed_paths(record)
