"""Find the architecture decision that already rejected a request."""

from adrscout.errors import AdrscoutError, IndexBusyError, NoRecordsError
from adrscout.ranking.report import Finding, Report
from adrscout.records.model import Option, Record
from adrscout.scout import RecordList, Scout
from adrscout.version import __version__

__all__ = [
    "AdrscoutError",
    "Finding",
    "IndexBusyError",
    "NoRecordsError",
    "Option",
    "Record",
    "RecordList",
    "Report",
    "Scout",
    "__version__",
]
