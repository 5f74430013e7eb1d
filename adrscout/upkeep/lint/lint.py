"""Running every rule over a log."""

from functools import lru_cache

from adrscout.index.catalog import Catalog
from adrscout.scout import AnyPath, Scout
from adrscout.system.paths import display
from adrscout.upkeep.lint.file_rules import duplicate_ids, unread_files
from adrscout.upkeep.lint.problem import LintReport
from adrscout.upkeep.lint.record_rules import doubtful_grounds, lines_of, missing_reasons, status_mismatches
from adrscout.upkeep.lint.supersession import supersession_faults


def lint(log: Scout | AnyPath | None = None) -> LintReport:
    """Report the faults in a log. With none given, the repository's logs are found."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    logs = [source.path for source in scout.sources()]

    def run(catalog: Catalog) -> LintReport:
        ids = catalog.ids()
        read = lru_cache(maxsize=1)(lines_of)  # one file may hold every record
        problems = [
            *unread_files(catalog),
            *duplicate_ids([catalog.as_written(id_) for id_ in ids], logs),
            *supersession_faults(catalog, ids),
        ]
        for id_ in ids:
            twins = [catalog.as_written(twin) for twin in catalog.family(id_)]
            problems += missing_reasons(twins[0], read)
            for record in twins:
                problems += status_mismatches(record, read)
                if record.assumptions or record.review_by:
                    problems += doubtful_grounds(record, scout.root_of(record.path))
        return LintReport(len(ids), sorted({each._replace(path=display(each.path)) for each in problems}))

    return scout.with_catalog(run)
