"""What a record decided, why, what it refused, and when it may be reopened."""

import re
from typing import NamedTuple

from adrscout.discover.naming import parse_date
from adrscout.markup.outline import Block, statements
from adrscout.model import TURNED_DOWN, Option, Statement, Status
from adrscout.reading.parts import Part, with_role
from adrscout.reading.rejections.candidates import Candidate
from adrscout.text.prose import fold, quote, shorten
from adrscout.text.vocabulary import Vocabulary, has_cue, is_cue

_Y_DECISION = re.compile(
    r"\bwe decided (?:for|to|on) (.+?)(?:,?\s+(?:and|but) (?:neglected|against)\b|,?\s+to achieve\b|,?$)", re.I
)
_Y_AIM = re.compile(r"\bto achieve .+?(?=,?\s+accepting\b|,?$)", re.I)
_CHOSEN_OPTION = re.compile(r"^chosen options?\s*:\s*", re.I)
_BECAUSE = re.compile(r",?\s+because\b:?\s*", re.I)
_STATUS_TAIL = re.compile(r"[—–:：(（]\s*(.{12,})|\s-\s(.{12,})", re.S)
_ASIDE = re.compile(r"\([^()]*\)(?=。?$)")
_LEADS_IN = re.compile(r"[:：]$|以下|次の(?:いずれ|場合|条件)|\bthe following\b")
_MOST_REFUSALS = 200


class Decision(NamedTuple):
    text: str | None
    line: int
    reason: str | None
    refusals: tuple[Option, ...]
    says_no: bool
    """The record as a whole decides against its subject."""
    sentences: list[Statement]
    """Everything that the decision affirms."""


def is_refusal(text: str) -> bool:
    folded = _ASIDE.sub("(", fold(text))
    return has_cue("refusal", folded) and not has_cue("no_refusal", folded)


def read_decision(
    parts: list[Part],
    blocks: list[Block],
    options: list[Candidate],
    status: Status,
    title: Statement,
    vocabulary: Vocabulary,
) -> Decision:
    discussed = {block.line for option in options if option.outcome != "chosen" for block in option.body}
    discussed |= {option.line for option in options if option.outcome != "chosen"}
    own = _decision_blocks(parts, vocabulary)
    sentences = _y_statement(blocks) or list(statements(block for block in own if block.line not in discussed))
    if not sentences and status not in TURNED_DOWN:
        summaries = with_role(parts, "proposal")
        sentences = list(statements(summaries[0].content()[:20])) if summaries else []
    sentences = [Statement(_CHOSEN_OPTION.sub("", text), line) for text, line in sentences]
    refusing = [each for each in sentences if is_refusal(_BECAUSE.split(each.text)[0].strip('"'))]
    says_no = is_refusal(title.text) or (bool(refusing) and refusing[0] is sentences[0])
    if not own and is_refusal(title.text):  # a list of things that will not be done
        refusing = [next(statements([block])) for block in blocks if block.kind == "item" and block.depth == 1]
    refused = set(refusing)
    affirmed = [each for each in sentences if each not in refused]
    reason = _reason(parts, blocks, sentences, status in TURNED_DOWN, says_no)
    instead = list(statements(_blocks_under(parts, "instead")))
    if status in TURNED_DOWN and not says_no:  # its "decision" is the proposal that lost
        return Decision(quote(each.text for each in instead), title.line, reason, (), False, sentences)
    instead += [each for each in affirmed if has_cue("instead", fold(each.text))] if says_no else []
    shown = instead if instead or status in TURNED_DOWN else sentences
    text = quote(_BECAUSE.split(each.text)[0] for each in shown[: 1 if shown and _BECAUSE.search(shown[0].text) else 4])
    refusals = tuple(_refusal(each, reason) for each in refusing[:_MOST_REFUSALS])
    return Decision(text, (sentences or [title])[0].line, reason, refusals, says_no, affirmed)


def _blocks_under(parts: list[Part], role: str) -> list[Block]:
    return [block for part in with_role(parts, role)[:3] for block in part.content()[:20]]


def _decision_blocks(parts: list[Part], vocabulary: Vocabulary) -> list[Block]:
    """Give the decision's blocks, less its subsections on consequences, options and the like."""
    blocks: dict[tuple[int, str], Block] = {}
    for part in with_role(parts, "decision"):
        children = [child for child in part.section.children if vocabulary.role(child.heading.text) is None]
        for block in [part.value, *part.section.blocks, *(b for c in children for b in (c.heading, *c.content()))]:
            if block and not (block is part.value and _is_metadata(block.text, vocabulary)):
                blocks[block.line, block.text[-20:]] = block
    return list(blocks.values())


def _is_metadata(value: str, vocabulary: Vocabulary) -> bool:
    """A field named "Decision" or "Resolution" may hold only a status, a date or an address."""
    is_status = len(value) < 12 and vocabulary.status(fold(value)) is not None
    return (
        is_status
        or "://" in value.partition(" ")[0]
        or "<http" in value[:20]
        or (len(value) < 20 and bool(parse_date(value)))
    )


def _y_statement(blocks: list[Block]) -> list[Statement]:
    if not any(re.match(r"in the context of\b", block.text, re.I) for block in blocks[:30]):
        return []
    found = ((_Y_DECISION.search(" ".join(block.text[:3000].split())), block) for block in blocks[:30])
    return [Statement(match[1], block.line_at(match.start())) for match, block in found if match][:1]


def _reason(
    parts: list[Part], blocks: list[Block], sentences: list[Statement], turned_down: bool, says_no: bool
) -> str | None:
    def of(role: str) -> str | None:
        texts = [each.text for each in statements(_blocks_under(parts, role))]
        return quote([text for text in texts if not is_cue("no_reason", fold(text))] or texts, enough=150)

    if turned_down:
        tails = (_STATUS_TAIL.search(block.text) for part in with_role(parts, "status") for block in part.content()[:1])
        remarks = [block.text for part in with_role(parts, "status") for block in part.section.blocks[1:3]]
        stated = next((shorten(tail[1] or tail[2]) for tail in tails if tail), None)
        if reason := of("why_not") or stated or quote(text.strip() for text in remarks):
            return reason
        if not says_no and any(part.role == "proposal" for part in parts):
            return None  # its rationale argues for the proposal
    because = [text for each in sentences[:1] for text in _BECAUSE.split(each.text, maxsplit=1)[1:]]
    because = because or [each.text for each in sentences[1:2] if re.match("(?i)because\\b|なぜなら", each.text)]
    if because:
        return quote(
            filter(None, because + [each.text for each in sentences[1:4] if each.text not in because]), enough=40
        )
    y_blocks = blocks[:30] if _y_statement(blocks) else []
    aims = (_Y_AIM.search(" ".join(block.text[:3000].split())) for block in y_blocks)
    argued = [
        each.text for each in sentences[1:] if not has_cue("instead", fold(each.text)) and not is_refusal(each.text)
    ]
    return of("reasons") or next((shorten(aim[0]) for aim in aims if aim), None) or (quote(argued) if says_no else None)


def _refusal(sentence: Statement, reason: str | None) -> Option:
    name, *because = _BECAUSE.split(sentence.text, maxsplit=1)
    return Option(shorten(name), "rejected", sentence.line, quote(because) or reason)


def read_revisit(parts: list[Part], blocks: list[Block], options: list[Candidate]) -> tuple[str, ...]:
    """Give the record's conditions for reopening; those of a single option stay with that option."""
    listed = [block for part in with_role(parts, "revisit") for block in part.content() if block.kind != "code"]
    found = [
        block.text
        for block in listed
        if not (block is not listed[-1] and _LEADS_IN.search(block.text)) and not is_cue("nothing", fold(block.text))
    ]
    if not found:
        discussed = {block.line for option in options for block in option.body}
        hinted = [
            b
            for b in blocks
            if b.line not in discussed and re.search("(?i)revisit|re-?(?:ev|co|op|as)|再|見直|改めて", b.text)
        ]
        found = [each.text for each in statements(hinted) if has_cue("revisit", fold(each.text))]
    return tuple(dict.fromkeys(shorten(text) for text in found))[:8]
