"""All that a record turns down, each thing once."""

from adrscout.model import TURNED_DOWN, Option, Record, Rejection
from adrscout.reading.decision import Decision
from adrscout.reading.likeness import overlap, pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.names import short_name
from adrscout.reading.rejections.declared import as_declared, overruled
from adrscout.reading.rejections.refusals import Refusal, refuses_outright
from adrscout.reading.rejections.whole import subject_option, subject_rejection

_SAME_THING = 0.75
_MOST_REFUSALS = 200


def with_rejections(
    record: Record,
    candidates: list[Candidate],
    decision: Decision,
    refusals: list[Refusal],
    declared: list[Option] | None,
) -> Record:
    """Where the record as a whole decides against its subject, that comes first. `candidates` are its options."""
    subject = subject_rejection(record, decision)
    losers = [
        _lost_option(option, candidate)
        for option, candidate in zip(record.options, candidates, strict=True)
        if option.outcome == "rejected"
    ]
    found = [*subject, *losers]
    found += _further_refusals(refusals, found, decision)
    options = [*record.options, *subject_option(record, decision)]
    if declared is not None:
        whole = subject if record.status in TURNED_DOWN else []  # that one is the status's to say
        found = whole + as_declared(declared, found[len(whole) :])
        options = overruled(options, found)
    numbered = (
        each._replace(id=f"{record.id}#{number}", chosen=each.chosen or record.decision)
        for number, each in enumerate(found, 1)
    )
    return record._replace(options=tuple(options), rejections=tuple(numbered))


def _lost_option(option: Option, candidate: Candidate) -> Rejection:
    chosen = "; ".join(map(short_name, candidate.beaten_by[:5])) or None
    name = short_name(candidate.name)
    return Rejection(name, "rejected", option.line, option.reason, option.revisit_when, "option", chosen=chosen)


def _further_refusals(refusals: list[Refusal], known: list[Rejection], decision: Decision) -> list[Rejection]:
    if not refusals:
        return []
    names = [pieces(each.name) for each in known[:_MOST_REFUSALS]]
    found = []
    for name, sentence, reason in refusals[:_MOST_REFUSALS]:
        words = pieces(name)
        is_the_subject = decision.says_no and sentence == decision.opening and refuses_outright(sentence.text)
        if words and not is_the_subject and all(overlap(words, other) < _SAME_THING for other in names):
            found.append(Rejection(name, "rejected", sentence.line, reason or decision.reason, kind="refusal"))
            names.append(words)
    return found
