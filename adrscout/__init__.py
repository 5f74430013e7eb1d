"""Find the architecture decision that already rejected a request."""

from importlib import import_module
from typing import TYPE_CHECKING

from adrscout.errors import AdrscoutError, IndexBusyError, NoRecordsError
from adrscout.model import Finding, Option, Record, RecordList, Rejection, Report
from adrscout.scout import Scout
from adrscout.version import __version__

# Loaded on first use, so that `check` does not pay for them.
_UPKEEP = {
    "guard.guard": ("Ruling", "guard", "guard_range"),
    "lint.lint": ("lint",),
    "lint.problem": ("LintReport", "Problem"),
    "guard.thinning.compare": ("Comparison", "Loss", "compare"),
    "new.new": ("NewRecord", "new"),
}

if TYPE_CHECKING:
    from adrscout.upkeep.guard.guard import Ruling, guard, guard_range
    from adrscout.upkeep.guard.thinning.compare import Comparison, Loss, compare
    from adrscout.upkeep.lint.lint import lint
    from adrscout.upkeep.lint.problem import LintReport, Problem
    from adrscout.upkeep.new.new import NewRecord, new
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
    "Rejection",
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
