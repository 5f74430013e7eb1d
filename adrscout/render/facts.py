"""A finding as labelled facts, which every interface shows."""

from adrscout.log.digest import caution, some_of
from adrscout.model import Finding


def card_rows(finding: Finding) -> list[tuple[str, str]]:
    """Give a finding's facts as pairs of label and text."""
    later = [path for path in finding.cited_by if path not in (*finding.superseded_by, finding.lifted_by)]
    lost = [(finding.outcome, finding.rejected), ("because", finding.reason), ("chosen", finding.chosen)]
    rows = [
        ("section", finding.section),
        *(lost if finding.rejected else lost[::-1]),
        ("revisit", some_of(finding.revisit_when, " / ")),
        ("caution", caution(finding.expired)),
        ("lifted by", finding.lifted_by),
        ("successor", some_of([path for path in finding.superseded_by if path != finding.lifted_by], ", ")),
        ("cited by", some_of(later[::-1], ", ")),
    ]
    return [(label, text) for label, text in rows if text]
