"""A finding as labelled facts, which every interface shows."""

from adrscout.ranking.report import Finding

_MOST_LISTED = 3


def card_rows(finding: Finding) -> list[tuple[str, str]]:
    """Give a finding's facts as pairs of label and text."""
    later = [path for path in finding.cited_by if path not in (*finding.superseded_by, finding.lifted_by)]
    lost = [(finding.outcome, finding.rejected), ("because", finding.reason), ("chosen", finding.chosen)]
    rows = [
        ("section", finding.section),
        *(lost if finding.rejected else lost[::-1]),
        ("revisit", _some(finding.revisit_when, " / ")),
        ("caution", finding.expired and f"grounds may have expired: {_some(finding.expired, '; ', 1)}"),
        ("lifted by", finding.lifted_by),
        ("successor", _some([path for path in finding.superseded_by if path != finding.lifted_by], ", ")),
        ("cited by", _some(later[::-1], ", ")),
    ]
    return [(label, text) for label, text in rows if isinstance(text, str) and text]


def _some(texts: list[str], separator: str, most: int = _MOST_LISTED) -> str:
    return separator.join(texts[:most]) + (f" (+{len(texts) - most} more)" if len(texts) > most else "")
