"""One file's text to its records."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.discover.keys import names_of
from adrscout.discover.naming import FileName, family_of, parse_date, parse_file_name
from adrscout.limits import MAX_PARTS, refuse_past
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Block, Field, Section, nest
from adrscout.model import TURNED_DOWN, Record, Statement
from adrscout.reading.argument import Argument, read_argument
from adrscout.reading.fields import assumptions_of, list_of, scope_globs, stated
from adrscout.reading.identity import date_of, id_of, title_of, under_title
from adrscout.reading.links import LinkReader
from adrscout.reading.mentions import read_mentions
from adrscout.reading.options.groups import unread_parts
from adrscout.reading.parts import Part, find_parts, with_role
from adrscout.reading.rejections.collect import with_rejections
from adrscout.reading.rejections.declared import declared_rejections
from adrscout.reading.revisit import read_revisit
from adrscout.reading.selection import other_reason, split_log, template_reason
from adrscout.reading.status import settle_status, status_claims
from adrscout.text.language import language_of
from adrscout.text.prose import unwrap
from adrscout.text.vocabulary import Vocabulary, reading_in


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
    language = language_of(text)
    with reading_in(language):
        readings = _read_file(text, path, folder, vocabulary or Vocabulary())
    if isinstance(readings, str):
        return readings
    return [each._replace(record=each.record._replace(language=language)) for each in readings]


def _read_file(text: str, path: str, folder: str, vocabulary: Vocabulary) -> list[Reading] | str:
    fields, blocks = read_outline(text, path)
    name = parse_file_name(path)
    last_line = text.rstrip("\n").count("\n") + 1
    document = nest(blocks)
    body = under_title(document, vocabulary)
    if reason := template_reason(name, folder, title_of(fields, body, name, [])[1].text):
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


def _read(source: _Source, body: Section, vocabulary: Vocabulary) -> tuple[Reading, list[Part]]:
    fields = source.fields
    parts = find_parts(fields, body, vocabulary)
    refuse_past(MAX_PARTS, len(parts), "labelled parts in one record")
    heading_id, title = title_of(fields, body, source.name, parts)
    id_ = id_of(fields, source.name, heading_id, source.name.stem if source.whole_file else title.text)
    claims = status_claims(parts, body, source.name, source.folder, vocabulary)
    status = settle_status(claims)
    argument = read_argument(body, parts, status, title, vocabulary)
    candidates, options, decision, refusals = argument
    declared = declared_rejections(fields)
    record = Record(
        path=source.path,
        line=1 if source.whole_file else body.heading.line,
        end_line=source.end_line,
        id=id_,
        title=title.text,
        date=date_of(parts, source.name.stem if source.whole_file else body.heading.text),
        status=status,
        decision=decision.text,
        decision_line=decision.opening.line,
        reason=decision.reason,
        options=tuple(options),
        revisit_when=read_revisit(parts, body.content(), {block.line for each in candidates for block in each.body}),
        aliases=list_of(fields, "aliases", "alias"),
        tags=list_of(fields, "tags", "tag", "keywords", "タグ"),
        heading_id=heading_id,
        paths=scope_globs(fields),
        assumptions=assumptions_of(fields),
        review_by=next((Statement(parse_date(text) or text, line) for text, line in stated(fields, "reviewby")), None),
        status_claims=tuple(claims),
        links=LinkReader(source.path, id_).read(fields, body, parts),
        unread_options=unread_parts(parts, candidates) if declared is None else (),
    )
    record = with_rejections(record, candidates, decision, refusals, declared)
    record = record._replace(mentions=read_mentions(record, body, parts))
    says_no = decision.says_no and (declared is None or status in TURNED_DOWN)
    return _with_text(record, source, argument, says_no, parts, body.content()), parts


def _with_text(
    record: Record, source: _Source, argument: Argument, says_no: bool, parts: list[Part], blocks: list[Block]
) -> Reading:
    summaries = stated(source.fields, "summary", "description", "abstract", "tldr", "tl;dr", "概要", "要約", "説明")
    opening = [block for part in with_role(parts, "context", "proposal")[:2] for block in part.content()[:8]]
    context: list[Block | Statement] = [*summaries, *(block for block in opening if block.kind != "code")]
    passages: list[Block | Statement] = [*summaries, *blocks]
    return Reading(
        record=record,
        names=names_of(source.path, record.id, record.heading_id, record.title, source.whole_file),
        family=family_of(source.path) + ("" if source.whole_file else f"#{record.id}"),
        slug=source.name.slug.replace("-", " ").replace("_", " "),
        says_no=says_no,
        affirmed="\n".join(sentence.text for sentence in argument.decision.affirmed),
        context=_joined(context),
        discussions={each.line: _joined(each.body) for each in argument.candidates},
        passages=[Statement(unwrap(each.text), each.line) for each in passages],
    )


def _joined(passages: Sequence[Block | Statement]) -> str:
    return "\n".join(unwrap(each.text) for each in passages)
