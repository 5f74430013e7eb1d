"""One file's text to its records."""

import re
from collections import Counter
from typing import NamedTuple

from adrscout.discover.keys import names_of
from adrscout.discover.naming import FileName, family_of, id_key, parse_date, parse_file_name, split_heading
from adrscout.limits import MAX_PARTS, refuse_past
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Block, Field, Section, nest
from adrscout.model import LEFT_OPEN, TURNED_DOWN, Option, Record, Statement
from adrscout.reading.decision import Decision, is_refusal, read_decision, read_revisit
from adrscout.reading.fields import assumptions_of, list_of, scope_globs, stated
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.links import LinkReader
from adrscout.reading.parts import Part, find_parts, with_role
from adrscout.reading.rejections.candidates import Candidate, find_groups
from adrscout.reading.rejections.collect import rejections_of
from adrscout.reading.rejections.options import settle
from adrscout.reading.rejections.reasons import with_reasons
from adrscout.reading.selection import other_reason, split_log, template_reason
from adrscout.reading.status import settle_status, status_claims
from adrscout.text.prose import QUOTE_LENGTH, fold, quote, shorten, unwrap
from adrscout.text.vocabulary import Vocabulary


class Reading(NamedTuple):
    """A record, with the fuller text that search needs."""

    record: Record
    names: list[str]
    """The keys that other records may refer to it by."""
    family: str
    """What it has in common with its translations."""
    slug: str
    says_no: bool
    affirmed: str
    context: str
    discussions: dict[int, str]
    """What is said of each option, by its line."""
    passages: list[Statement]
    """The whole text, block by block."""


class _Source(NamedTuple):
    path: str
    folder: str
    name: FileName
    fields: list[Field]
    end_line: int
    whole_file: bool


def read_records(text: str, path: str, folder: str = "", vocabulary: Vocabulary | None = None) -> list[Reading] | str:
    """Give the records in a file, or the reason why it holds none. `folder` leads from the log to the file."""
    vocabulary = vocabulary or Vocabulary()
    fields, blocks = read_outline(text, path)
    name = parse_file_name(path)
    last_line = text.rstrip("\n").count("\n") + 1
    document = nest(blocks)
    body = _body(document, vocabulary)
    if reason := template_reason(name, folder, _title(fields, body, name, [])[1].text):
        return reason
    if entries := split_log(document, name, vocabulary):
        ends = [entry.heading.line - 1 for entry in entries[1:]] + [last_line]
        sources = [_Source(path, folder, name._replace(slug=""), [], end, False) for end in ends]
        readings = [_read(source, entry, vocabulary)[0] for source, entry in zip(sources, entries, strict=True)]
        seen: Counter[str] = Counter()  # two entries with one id are not each other's translation
        for position, each in enumerate(readings):
            seen[each.family] += 1
            readings[position] = each._replace(family=f"{each.family}#{seen[each.family]}")
        return readings
    reading, parts = _read(_Source(path, folder, name, fields, last_line, True), body, vocabulary)
    has_status = any(claim.source not in ("title", "file name") for claim in reading.record.status_claims)
    is_decided = has_status or any(
        option.outcome == "rejected" for option in reading.record.options[:1] if reading.affirmed
    )
    return other_reason(name, folder, parts, is_decided, not fields and not blocks) or [reading]


def _body(document: Section, vocabulary: Vocabulary) -> Section:
    """Put everything under the title heading, if there is one: a banner above it, and stray top headings after it."""
    top = document.children
    first = next((child for child in top if child.heading.depth == 1), top[0] if top else None)
    if first is None:
        return document
    heading = first.heading
    is_title = heading.depth == 1 or len(top) == 1 or (split_heading(heading.text)[0] and first.children)
    if not is_title or (vocabulary.role(heading.text) and (len(top) > 1 or heading.depth > 1 or not first.children)):
        return document
    position = top.index(first)
    return Section(heading, document.blocks + first.blocks, top[:position] + first.children + top[position + 1 :])


def _title(fields: list[Field], body: Section, name: FileName, parts: list[Part]) -> tuple[str | None, Statement]:
    heading_id, heading = split_heading(body.heading.text)
    for text, line in stated(fields, "title")[:1]:
        own_id, own = split_heading(text)
        if not heading.startswith(own):
            return own_id or heading_id, Statement(own, line)
    if not re.sub(
        r"(?i)adr|title|architecture|decision|record|[\W\d]", "", heading
    ):  # the title has a field of its own
        for block in [block for part in with_role(parts, "title") for block in part.content()][:1]:
            return heading_id, Statement(split_heading(block.text)[1], block.line)
    words = re.sub(r"[-_]+", " ", name.slug).strip() or name.stem
    return heading_id, Statement(heading or words[:1].upper() + words[1:], body.heading.line)


def _id(source: _Source, heading_id: str | None, title: str) -> str:
    declared = [text for text, _ in stated(source.fields, "id") if re.search(r"\d", text)]
    own = source.name.id
    if own and heading_id and id_key(own) == id_key(heading_id):
        own = max(own, heading_id, key=len)
    return shorten(next(iter(declared), own or heading_id or (source.name.stem if source.whole_file else title)))


def _read(source: _Source, body: Section, vocabulary: Vocabulary) -> tuple[Reading, list[Part]]:
    fields, blocks = source.fields, body.content()
    parts = find_parts(fields, body, vocabulary)
    refuse_past(MAX_PARTS, len(parts), "labelled parts in one record")
    heading_id, title = _title(fields, body, source.name, parts)
    id_ = _id(source, heading_id, title.text)
    claims = status_claims(parts, body, source.name, source.folder, vocabulary)
    status = settle_status(claims)
    if status in TURNED_DOWN:  # there, a bare "Rejected" opens the reason, not a list of options
        parts = [part._replace(role="why_not") if _is_bare_verdict(part) else part for part in parts]
    candidates = settle(find_groups(body, parts, vocabulary), parts, status, title.text)
    decision = read_decision(parts, blocks, candidates, status, title, vocabulary)
    options = with_reasons(candidates, parts, vocabulary)
    dates = [block.text for part in with_role(parts, "date") for block in part.content()[:1]]
    dates += [source.name.stem if source.whole_file else body.heading.text]
    dates += [block.text for part in with_role(parts, "status") for block in part.content()[:2]]
    record = Record(
        path=source.path,
        line=1 if source.whole_file else body.heading.line,
        end_line=source.end_line,
        id=id_,
        title=title.text,
        date=next(filter(None, map(parse_date, dates)), None),
        status=status,
        decision=_what_stands(decision.text, options),
        decision_line=decision.line,
        reason=decision.reason,
        options=tuple(options),
        revisit_when=read_revisit(parts, blocks, candidates),
        aliases=list_of(fields, "aliases", "alias"),
        tags=list_of(fields, "tags", "tag"),
        heading_id=heading_id,
        paths=scope_globs(fields),
        assumptions=assumptions_of(fields),
        review_by=next((Statement(parse_date(text) or text, line) for text, line in stated(fields, "reviewby")), None),
        status_claims=tuple(claims),
        links=LinkReader(source.path, id_).read(fields, body, parts),
    )
    record = record._replace(
        rejections=rejections_of(record, decision.refusals, decision.says_no),
        options=(*options, *_refused_subject(decision, title, status in (*TURNED_DOWN, *LEFT_OPEN), options)),
    )
    return _with_text(record, source, heading_id, decision, candidates, parts, blocks), parts


def _is_bare_verdict(part: Part) -> bool:
    return part.role == "rejected" and fold(part.section.heading.text).partition(":")[0] in (
        "rejected",
        "却下",
        "不採用",
    )


def _what_stands(decision: str | None, options: list[Option]) -> str | None:
    """Quote the decision, unless it only points at the winner, as "We take option 2" does."""
    winners = [option.name for option in options if option.outcome == "chosen"]
    if winners and all(covered(pieces(name), pieces(decision or "")) < 0.3 for name in winners):
        return quote(winners, enough=QUOTE_LENGTH)
    return re.sub(r'^"([^"]*)"\.?$', r"\1", decision) if decision else None


def _refused_subject(decision: Decision, title: Statement, left_to_status: bool, options: list[Option]) -> list[Option]:
    """An accepted record that decides "no" rejects its subject, though it may list no options."""
    if not decision.says_no or left_to_status or any(option.outcome == "chosen" for option in options):
        return []
    name = title.text if is_refusal(title.text) or not decision.refusals else decision.refusals[0].name
    return [Option(name, "rejected", title.line, decision.reason)]


def _with_text(
    record: Record,
    source: _Source,
    heading_id: str | None,
    decision: Decision,
    candidates: list[Candidate],
    parts: list[Part],
    blocks: list[Block],
) -> Reading:
    def joined(some: list[Block]) -> str:
        return "\n".join(unwrap(block.text) for block in some)

    context = with_role(parts, "context", "proposal")[:2]
    return Reading(
        record=record,
        names=names_of(source.path, record.id, heading_id, record.title, source.whole_file),
        family=family_of(source.path) + ("" if source.whole_file else f"#{record.id}"),
        slug=source.name.slug.replace("-", " ").replace("_", " "),
        says_no=decision.says_no,
        affirmed="\n".join(sentence.text for sentence in decision.sentences),
        context=joined([block for part in context for block in part.content()[:8] if block.kind != "code"]),
        discussions={each.line: joined(each.body) for each in candidates},
        passages=[Statement(unwrap(block.text), block.line) for block in blocks],
    )
