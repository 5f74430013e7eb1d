"""What a record decided, and why."""

import re
from typing import NamedTuple

from adrscout.discover.naming import parse_date
from adrscout.markup.outline import Block, Section, statements
from adrscout.model import TURNED_DOWN, Statement, Status
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import compiled, is_only, opens_with, says
from adrscout.reading.rejections.refusals import offered_instead, refused_in, refuses_outright
from adrscout.text.prose import fold, quote, shorten, unwrap
from adrscout.text.vocabulary import Vocabulary

_BECAUSE = r"(?i),?\s+<because>:?\s*"
_STATUS_REMARK = re.compile(r"[—–:：(（]\s*(.{12,})|\s-\s(.{12,})", re.S)
_BLOCKS_BEFORE_Y_STATEMENT = 30
_MOST_QUOTED = 4
_SIDE_ROLES = ("reasons", "why_not", "revisit", "aftermath", "instead", "pros", "cons", "status", "date")


class Decision(NamedTuple):
    text: str | None
    reason: str | None
    says_no: bool
    """The record as a whole decides against its subject."""
    opening: Statement
    """The decision's first sentence, or else the title."""
    title_line: int
    affirmed: list[Statement]
    """Its sentences, but for those that refuse something."""


def decision_blocks(parts: list[Part], vocabulary: Vocabulary) -> list[Block]:
    """Give the decision's blocks, less its subsections on reasons, consequences, options and the like."""
    blocks: dict[tuple[int, str], Block] = {}
    for part in with_role(parts, "decision"):
        own = [part.value] if part.value and not _is_metadata(part.value.text, vocabulary) else []
        own += _without_side_parts(part.section, parts)
        for child in part.section.children:
            if vocabulary.role(child.heading.text) is None:
                own += [child.heading, *child.content()]
        blocks |= {(block.line, block.text[-20:]): block for block in own}  # a part may hold another
    return list(blocks.values())


def _without_side_parts(section: Section, parts: list[Part]) -> list[Block]:
    """Give a section's blocks, each up to the line where a field such as "Reason:" starts."""
    aside = [part for part in with_role(parts, *_SIDE_ROLES) if part.parent is section]
    taken = {block.line for part in aside for block in (part.section.heading, *part.section.blocks)}
    kept = []
    for block in section.blocks:
        lines = block.text.split("\n")
        end = next((index for index in range(len(lines)) if block.line + index in taken), len(lines))
        if end:
            kept.append(block._replace(text="\n".join(lines[:end])))
    return kept


def _is_metadata(value: str, vocabulary: Vocabulary) -> bool:
    """A field named "Decision" or "Resolution" may hold only a status, a date or an address."""
    is_status = len(value) < 12 and vocabulary.status(fold(value)) is not None
    is_address = "://" in value.partition(" ")[0] or "<http" in value[:20]
    return is_status or is_address or (len(value) < 20 and bool(parse_date(value)))


def decision_sentences(own: list[Block], parts: list[Part], blocks: list[Block], status: Status) -> list[Statement]:
    """Give the sentences of the decision's `own` blocks; failing those, of the record's summary."""
    sentences = _y_statement(blocks, "y_decision") or list(statements(own))
    if not sentences and status not in TURNED_DOWN:
        sentences = [each for part in with_role(parts, "proposal")[:1] for each in statements(part.content()[:20])]
    return [Statement(compiled("(?i)^<chosen_label>").sub("", text), line) for text, line in sentences]


def read_decision(
    sentences: list[Statement], parts: list[Part], blocks: list[Block], status: Status, title: Statement
) -> Decision:
    affirmed = [each for each in sentences if refused_in(each.text) is None]
    says_no = refuses_outright(title.text) or _opens_by_refusing_its_subject(sentences, title.text)
    reason = _reason(parts, blocks, sentences, affirmed, status in TURNED_DOWN, says_no)
    instead = list(statements(_blocks_under(parts, "instead")))
    if status in TURNED_DOWN and not says_no:  # its "decision" is the proposal that lost
        return Decision(quote(each.text for each in instead), reason, False, title, title.line, sentences)
    if says_no:
        instead += [each for each in affirmed if says("instead", each.text)]
    shown = instead if instead or status in TURNED_DOWN else _what_is_done(sentences, says_no)
    return Decision(_without_reasons(shown), reason, says_no, (sentences or [title])[0], title.line, affirmed)


def _what_is_done(sentences: list[Statement], says_no: bool) -> list[Statement]:
    """A refusal is not what was chosen. Where a decision opens with one, keep only what it takes up in its place."""
    if not sentences or not refuses_outright(sentences[0].text):
        return sentences
    done = []
    for text, line in sentences:
        if refuses_outright(text):
            done += [Statement(offer, line)] if (offer := offered_instead(text)) else []
        elif not says_no or says("taking_up", text):  # after a "no" to the whole subject, the rest mostly argues
            done.append(Statement(text, line))
    return done


def _opens_by_refusing_its_subject(sentences: list[Statement], title: str) -> bool:
    """A record may open with what it will not do, and have what it does in its title."""
    if not sentences or not refuses_outright(sentences[0].text):
        return False
    refused, subject = pieces(refused_in(sentences[0].text) or ""), pieces(title)
    if not refused or refused & subject:
        return True
    said = pieces(" ".join(each.text for each in sentences[:_MOST_QUOTED]))
    return covered(subject, said) < 0.5 and not says("adopting", title)


def _without_reasons(sentences: list[Statement]) -> str | None:
    """Quote the opening sentences. After a "because" in the first, the rest goes on arguing."""
    argues_at_once = bool(sentences) and compiled(_BECAUSE).search(sentences[0].text)
    quoted = sentences[: 1 if argues_at_once else _MOST_QUOTED]
    return quote(compiled(_BECAUSE).split(each.text)[0] for each in quoted)


def _blocks_under(parts: list[Part], role: str) -> list[Block]:
    return [block for part in with_role(parts, role)[:3] for block in part.content()[:20]]


def _y_statement(blocks: list[Block], cue: str) -> list[Statement]:
    """Give one clause of "In the context of…, we decided for…, to achieve…"."""
    opening = blocks[:_BLOCKS_BEFORE_Y_STATEMENT]
    if any(compiled("(?i)<y_opening>").match(block.text) for block in opening):
        for block in opening:
            if match := compiled(f"(?i)<{cue}>").search(unwrap(block.text[:3000])):
                return [Statement(match[1], block.line_at(match.start()))]
    return []


def _reason(
    parts: list[Part],
    blocks: list[Block],
    sentences: list[Statement],
    affirmed: list[Statement],
    is_turned_down: bool,
    says_no: bool,
) -> str | None:
    if is_turned_down:
        if reason := _reason_under(parts, "why_not") or _remark_on_status(parts):
            return reason
        if not says_no and with_role(parts, "proposal"):
            return None  # its rationale argues for the proposal
    aim = next((shorten(each.text) for each in _y_statement(blocks, "y_aim")), None)
    reason = _reason_in_opening(sentences) or _reason_under(parts, "reasons") or aim
    if reason or not says_no:
        return reason
    return quote(each.text for each in affirmed if each is not sentences[0] and not says("instead", each.text))


def _reason_under(parts: list[Part], role: str) -> str | None:
    texts = [each.text for each in statements(_blocks_under(parts, role))]
    return quote([text for text in texts if not is_only("no_reason", text)] or texts, enough=150)


def _remark_on_status(parts: list[Part]) -> str | None:
    statuses = with_role(parts, "status")
    for block in (block for part in statuses for block in part.content()[:1]):
        if remark := _STATUS_REMARK.search(block.text):
            return shorten(remark[1] or remark[2])
    return quote(block.text.strip() for part in statuses for block in part.section.blocks[1:3])


def _reason_in_opening(sentences: list[Statement]) -> str | None:
    """Read "X, because…", or a second sentence that opens so."""
    texts = [each.text for each in sentences[:_MOST_QUOTED]]
    if texts and (because := compiled(_BECAUSE).split(texts[0], maxsplit=1)[1:]):
        return quote(filter(None, because + texts[1:]), enough=40)
    return quote(texts[1:], enough=40) if texts[1:] and opens_with("because", texts[1]) else None
