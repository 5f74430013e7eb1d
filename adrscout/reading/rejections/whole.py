"""Saying no to the record's own subject: by its status, or by a title or a first sentence that refuses it."""

from adrscout.model import LEFT_OPEN, TURNED_DOWN, Option, Record, Rejection
from adrscout.reading.decision import Decision
from adrscout.reading.rejections.refusals import refused_in, refuses_outright


def subject_rejection(record: Record, decision: Decision) -> list[Rejection]:
    """Give the one rejection of the record's subject, or none."""
    in_title = refused_in(record.title) if refuses_outright(record.title) else None
    if record.status in TURNED_DOWN:
        return [Rejection(in_title or record.title, "rejected", record.decision_line, record.reason, kind="whole")]
    if not decision.says_no:
        return []
    in_opening = refused_in(decision.opening.text) if refuses_outright(decision.opening.text) else None
    name = in_opening or in_title or record.title
    return [Rejection(name, "rejected", record.decision_line, record.reason, kind="refusal")]


def subject_option(record: Record, decision: Decision) -> list[Option]:
    """An accepted record that decides "no" has its subject as a rejected option, though it may list no others."""
    has_winner = any(option.outcome == "chosen" for option in record.options)
    if not decision.says_no or has_winner or record.status in (*TURNED_DOWN, *LEFT_OPEN):
        return []
    name = record.title if refuses_outright(record.title) else decision.opening.text
    return [Option(name, "rejected", decision.title_line, record.reason)]
