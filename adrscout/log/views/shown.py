"""Results with their paths as a user sees them: from the working directory, not from the log's root."""

from collections.abc import Iterable

from adrscout.model import Finding, Record, Rejection, Skipped
from adrscout.system.paths import Paths


def shown_record(record: Record, paths: Paths) -> Record:
    return record._replace(
        path=paths.shown(record.path),
        rejections=tuple(_shown_rejection(each, paths) for each in record.rejections),
        superseded_by=tuple(paths.all_shown(record.superseded_by)),
        amended_by=tuple(paths.all_shown(record.amended_by)),
        cited_by=tuple(paths.all_shown(record.cited_by)),
        translations=tuple(paths.all_shown(record.translations)),
    )


def _shown_rejection(rejection: Rejection, paths: Paths) -> Rejection:
    if not rejection.changed_by:
        return rejection
    return rejection._replace(changed_by=tuple(paths.all_shown(rejection.changed_by)))


def shown_finding(finding: Finding, paths: Paths) -> Finding:
    return finding._replace(
        path=paths.shown(finding.path),
        superseded_by=paths.all_shown(finding.superseded_by),
        cited_by=paths.all_shown(finding.cited_by),
        lifted_by=finding.lifted_by and paths.shown(finding.lifted_by),
    )


def shown_skipped(skipped: Iterable[Skipped], paths: Paths) -> list[Skipped]:
    return [Skipped(paths.shown(path), why) for path, why in skipped]
