"""Running every rule over a log."""

from collections.abc import Iterator

from adrscout.index.catalog import Catalog
from adrscout.scout import Scout
from adrscout.system.paths import AnyPath, Paths, relative_to
from adrscout.upkeep.lint.file_rules import duplicate_ids, mismatched_id, unread_files
from adrscout.upkeep.lint.grounds import Grounds
from adrscout.upkeep.lint.link_rules import link_faults
from adrscout.upkeep.lint.problem import LintReport, Problem
from adrscout.upkeep.lint.reason_rules import missing_reasons, unread_options
from adrscout.upkeep.lint.status_rules import status_mismatches
from adrscout.upkeep.lint.subject import subject_of


def lint(log: Scout | AnyPath | None = None) -> LintReport:
    """Report the faults in a log. With none given, the repository's logs are found."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    paths = Paths(scout.root)

    def run(catalog: Catalog) -> LintReport:
        problems = {each._replace(path=paths.shown(each.path)) for each in _problems(catalog, scout, paths)}
        return LintReport(catalog.log.size, sorted(problems))

    return scout.with_catalog(run)


def _problems(catalog: Catalog, scout: Scout, paths: Paths) -> Iterator[Problem]:
    log = catalog.log
    numbers = log.numbers()
    records_as_written = log.all_as_written(numbers)
    logs = [relative_to(source.path, scout.root) for source in scout.sources()]
    yield from unread_files(catalog)
    yield from duplicate_ids(records_as_written, logs, paths)
    yield from link_faults(log, numbers, paths)
    records = []
    for number in numbers:
        twins = [subject_of(log, twin) for twin in log.family(number)]
        # A translation repeats its original's options, but may well fall behind in its status or number.
        yield from missing_reasons(twins[0])
        yield from unread_options(twins[0])
        for subject in twins:
            yield from status_mismatches(subject)
            yield from mismatched_id(subject)
            records.append(subject.record)
    yield from Grounds(records, scout.root_of).problems()
