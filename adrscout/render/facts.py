"""A finding as labelled facts, which every interface shows."""

from adrscout.log.views.digest import caution, some_of
from adrscout.model import ADOPTED, Change, Finding
from adrscout.text.prose import shorten


def card_rows(finding: Finding) -> list[tuple[str, str]]:
    """Give a finding's facts as pairs of label and text."""
    later = [path for path in finding.cited_by if path not in (*finding.superseded_by, finding.lifted_by)]
    lost = [(finding.outcome, finding.rejected), ("because", finding.reason), ("chosen", finding.chosen)]
    rows = [
        ("section", finding.section),
        ("change", finding.change and _change_line(finding.change)),
        *(lost if finding.rejected else lost[::-1]),
        ("revisit", some_of(finding.revisit_when, " / ")),
        ("caution", caution(finding.expired)),
        ("lifted by", finding.lifted_by),
        ("successor", some_of([path for path in finding.superseded_by if path != finding.lifted_by], ", ")),
        ("cited by", some_of(later[::-1], ", ")),
    ]
    return [(label, text) for label, text in rows if text]


def _change_line(change: Change) -> str:
    place = f"{change.path}:{change.line}  " if change.path else ""
    return place + shorten(change.text)


def candidate_line(finding: Finding, length: int = 70) -> str:
    """Give a finding in one line, less its place: what lost, and what stands. Each is cut to `length` characters."""
    if finding.rejected:
        lost = f"{'lifted' if finding.lifted_by else finding.outcome}: {shorten(finding.rejected, length)}"
        stands = finding.title if finding.status in ADOPTED and not finding.lifted_by else finding.chosen
        return f"{lost}; stands: {shorten(stands, length)}" if stands and stands != finding.rejected else lost
    return f"{'stands' if finding.status in ADOPTED else finding.status}: {shorten(finding.title, 2 * length)}"
