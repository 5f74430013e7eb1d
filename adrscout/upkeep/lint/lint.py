"""Running every rule over a log."""

from functools import lru_cache

from adrscout.index.catalog import Catalog
from adrscout.scout import Scout
from adrscout.system.paths import AnyPath, Paths, absolute_from, relative_to
from adrscout.upkeep.lint.file_rules import duplicate_ids, unread_files
from adrscout.upkeep.lint.problem import LintReport
from adrscout.upkeep.lint.record_rules import doubtful_grounds, lines_of, missing_reasons, status_mismatches
from adrscout.upkeep.lint.supersession import supersession_faults


def lint(log: Scout | AnyPath | None = None) -> LintReport:
    """Report the faults in a log. With none given, the repository's logs are found."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    logs = [relative_to(source.path, scout.root) for source in scout.sources()]
    paths = Paths(scout.root)

    @lru_cache(maxsize=1)  # one file may hold every record
    def read(path: str) -> list[str]:
        return lines_of(absolute_from(path, scout.root))

    def run(catalog: Catalog) -> LintReport:
        log = catalog.log
        ids = log.numbers()
        problems = [
            *unread_files(catalog),
            *duplicate_ids([log.as_written(id_) for id_ in ids], logs, paths),
            *supersession_faults(log, ids, paths),
        ]
        for id_ in ids:
            twins = [log.as_written(twin) for twin in log.family(id_)]
            problems += missing_reasons(twins[0], read)
            for record in twins:
                problems += status_mismatches(record, read)
                if record.assumptions or record.review_by:
                    problems += doubtful_grounds(record, scout.root_of(record.path))
        return LintReport(len(ids), sorted({each._replace(path=paths.shown(each.path)) for each in problems}))

    return scout.with_catalog(run)
