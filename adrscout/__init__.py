"""Find the architecture decision that already rejected a request."""

from importlib import import_module
from typing import TYPE_CHECKING

from adrscout.errors import AdrscoutError, IndexBusyError, NoRecordsError
from adrscout.ranking.report import Finding, Report
from adrscout.records.model import Option, Record
from adrscout.scout import RecordList, Scout
from adrscout.version import __version__

# Loaded on first use, so that `check` does not pay for them.
_UPKEEP = {
    "guarding.guard": ("Ruling", "guard", "guard_range"),
    "linting.lint": ("lint",),
    "linting.problem": ("LintReport", "Problem"),
    "thinning.compare": ("Comparison", "Loss", "compare"),
    "writing.new": ("NewRecord", "new"),
}

if TYPE_CHECKING:
    from adrscout.upkeep.guarding.guard import Ruling, guard, guard_range
    from adrscout.upkeep.linting.lint import lint
    from adrscout.upkeep.linting.problem import LintReport, Problem
    from adrscout.upkeep.thinning.compare import Comparison, Loss, compare
    from adrscout.upkeep.writing.new import NewRecord, new
else:

    def __getattr__(name: str) -> object:
        for module, names in _UPKEEP.items():
            if name in names:
                return getattr(import_module(f"adrscout.upkeep.{module}"), name)
        raise AttributeError(f"module 'adrscout' has no attribute '{name}'")


__all__ = [
    "AdrscoutError",
    "Comparison",
    "Finding",
    "IndexBusyError",
    "LintReport",
    "Loss",
    "NewRecord",
    "NoRecordsError",
    "Option",
    "Problem",
    "Record",
    "RecordList",
    "Report",
    "Ruling",
    "Scout",
    "__version__",
    "compare",
    "guard",
    "guard_range",
    "lint",
    "new",
]
