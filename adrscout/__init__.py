"""Find the architecture decision that already rejected a request."""

# Each name is loaded on first use, so that a command pays only for what it runs. `typing` itself is slow to load.
TYPE_CHECKING = False

_HOMES = {
    "errors": ("AdrscoutError", "IndexBusyError", "JudgeError", "NoRecordsError"),
    "log.views.brief": ("Brief",),
    "log.views.description": ("Description",),
    "log.scopes.governing": ("Governing",),
    "model": ("Finding", "Option", "Record", "RecordList", "Rejection", "Report"),
    "render.site.page": ("Site", "site"),
    "scout": ("Scout",),
    "search.topic": ("SearchHit", "SearchResult"),
    "upkeep.guard.guard": ("Ruling", "guard", "guard_range"),
    "upkeep.guard.loss": ("Loss",),
    "upkeep.guard.thinning.compare": ("Comparison", "compare"),
    "upkeep.index.index": ("IndexReport", "refresh_index"),
    "upkeep.lint.lint": ("lint",),
    "upkeep.lint.problem": ("LintReport", "Problem"),
    "upkeep.lint.revisit": ("RevisitReport", "revisit"),
    "upkeep.new.new": ("NewRecord", "new"),
    "version": ("__version__",),
}

if TYPE_CHECKING:
    from adrscout.errors import AdrscoutError, IndexBusyError, JudgeError, NoRecordsError
    from adrscout.log.scopes.governing import Governing
    from adrscout.log.views.brief import Brief
    from adrscout.log.views.description import Description
    from adrscout.model import Finding, Option, Record, RecordList, Rejection, Report
    from adrscout.render.site.page import Site, site
    from adrscout.scout import Scout
    from adrscout.search.topic import SearchHit, SearchResult
    from adrscout.upkeep.guard.guard import Ruling, guard, guard_range
    from adrscout.upkeep.guard.loss import Loss
    from adrscout.upkeep.guard.thinning.compare import Comparison, compare
    from adrscout.upkeep.index.index import IndexReport, refresh_index
    from adrscout.upkeep.lint.lint import lint
    from adrscout.upkeep.lint.problem import LintReport, Problem
    from adrscout.upkeep.lint.revisit import RevisitReport, revisit
    from adrscout.upkeep.new.new import NewRecord, new
    from adrscout.version import __version__
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"adrscout.{module}"), name)
        raise AttributeError(f"module 'adrscout' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "AdrscoutError",
    "Brief",
    "Comparison",
    "Description",
    "Finding",
    "Governing",
    "IndexBusyError",
    "IndexReport",
    "JudgeError",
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
    "RevisitReport",
    "Ruling",
    "Scout",
    "SearchHit",
    "SearchResult",
    "Site",
    "__version__",
    "compare",
    "guard",
    "guard_range",
    "lint",
    "new",
    "refresh_index",
    "revisit",
    "site",
]
