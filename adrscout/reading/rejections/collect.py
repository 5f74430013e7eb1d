"""All that a record turns down, each thing once."""

from collections.abc import Sequence

from adrscout.model import TURNED_DOWN, Option, Record, Rejection, RejectionKind


def rejections_of(record: Record, refusals: Sequence[Option], says_no: bool) -> tuple[Rejection, ...]:
    """Where the record as a whole decides against its subject, that comes first."""
    found: list[tuple[RejectionKind, Option]] = []
    if record.status in TURNED_DOWN:
        found.append(("whole", Option(record.title, "rejected", record.decision_line, record.reason)))
        refusals = refusals[says_no:]  # its first refusal is of its own subject
    elif says_no:
        found.append(("refusal", refusals[0] if refusals else Option(record.title, "rejected", record.decision_line)))
    found += [("option", option) for option in record.options if option.outcome == "rejected"]
    found += [("refusal", refusal) for refusal in refusals]
    unique: dict[tuple[str, int], tuple[RejectionKind, Option]] = {}
    for kind, each in found:
        unique.setdefault((each.name, each.line), (kind, each))
    return tuple(
        Rejection(name, "rejected", line, reason, revisit_when, kind, f"{record.id}#{number}", record.decision)
        for number, (kind, (name, _, line, reason, revisit_when)) in enumerate(unique.values(), 1)
    )
