"""Writing a decision memo."""

import os
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from adrscout.discover.naming import id_key, parse_file_name
from adrscout.errors import AdrscoutError
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import nest
from adrscout.model import Finding, Record
from adrscout.reading.status import status_claims
from adrscout.system.paths import AnyPath, display
from adrscout.system.textfile import read_text
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.destination import Destination, find_destination
from adrscout.upkeep.new.draft import Heading, check_meaning, memo_text, records_in, reference
from adrscout.upkeep.new.files import read_for_editing, save
from adrscout.upkeep.new.habits import habits_of
from adrscout.upkeep.new.memo import Language, Memo, losers_among, one_line, one_line_each
from adrscout.upkeep.new.supersede import marked_superseded


class NewRecord(NamedTuple):
    path: str
    id: str
    text: str
    conflicts: list[Finding]
    """The records that the decision runs into, other than those it supersedes."""
    updated: list[str]
    """The superseded records, which now link to it."""

    def to_dict(self) -> dict[str, Any]:
        fields = ("path", "line", "id", "title", "status", "rejected", "reason", "chosen")
        return self._asdict() | {"conflicts": [{key: getattr(each, key) for key in fields} for each in self.conflicts]}


def new(
    title: str,
    *,
    options: Sequence[str] | Mapping[str, str] = (),
    chosen: str = "",
    reason: str = "",
    why_not: str = "",
    open_points: Sequence[str] = (),
    revisit_when: Sequence[str] = (),
    rejected: bool = False,
    supersedes: Sequence[str] = (),
    id: str | int | None = None,
    slug: str = "",
    lang: Language | None = None,
    log: AnyPath | None = None,
    start: AnyPath = ".",
    dry_run: bool = False,
) -> NewRecord:
    """Write a memo in the log's own manner. It never overwrites a file.

    :param options: names, or a mapping from each name to why it lost.
    :param rejected: the title is a proposal that was turned down, and `chosen` is what stands instead.
    :param supersedes: ids or paths. Those records get a new status and a link to this one.
    :param id: an issue number, in place of the log's next one.
    :param slug: words for the file name, in place of the title's.
    :param log: a folder, or a file of many records. By default it is found; a first record goes into docs/adr.
    """
    title, chosen, reason, why_not = map(one_line, (title, chosen, reason, why_not))
    losers = losers_among(options, chosen)
    if not title:
        raise AdrscoutError("the title is empty")
    if losers and not (chosen or rejected):
        raise AdrscoutError("say which option won with --chosen")
    chosen = chosen or ("" if rejected else title)
    memo = Memo(
        title, rejected, losers, chosen, reason, why_not, one_line_each(open_points), one_line_each(revisit_when)
    )
    if rejected and supersedes:
        raise AdrscoutError("a rejected proposal supersedes nothing; drop --rejected or --supersedes")
    destination = find_destination(log, os.path.realpath(start), one_line_each(supersedes))
    vocabulary = Vocabulary(destination.settings.status_words, destination.settings.labels)
    path, heading = _place(memo, destination, id, slug, vocabulary)
    text = memo_text(memo, heading, lang or memo.language)
    texts = {path: _appended(read_for_editing(path), text) if path == destination.log else text}
    record = records_in(texts[path], path, destination.log, vocabulary)[-1]
    check_meaning(memo, record)
    # From the end, so that in a file of many records an added line moves none that is yet to be marked.
    old = sorted({each for family in destination.superseded for each in family}, reverse=True)
    for each in old:
        before = texts.get(each.path) or read_for_editing(each.path)
        texts[each.path] = marked_superseded(before, each, record, vocabulary)
    conflicts = _conflicts(memo, destination, old)
    if not dry_run:
        created = {} if path == destination.log else {path: texts.pop(path)}
        save(created, texts)
    return NewRecord(display(path), record.id, text, conflicts, sorted({display(each.path) for each in old}))


def _place(
    memo: Memo, destination: Destination, given_id: str | int | None, slug: str, vocabulary: Vocabulary
) -> tuple[str, Heading]:
    log, records = destination.log, destination.records
    habits = habits_of(log, records, destination.unreadable, memo.status)
    today = time.strftime("%Y-%m-%d")
    id_ = habits.next_id(today) if given_id is None else habits.given_id(str(given_id))
    if owner := next((each for each in records if id_key(each.id) == id_key(id_)), None):
        raise AdrscoutError(f"the id {id_} is taken by {display(owner.path)}")
    if os.path.isfile(log):
        path, depth = log, _entry_depth(log, records)
    else:
        path, depth = habits.path(id_, slug or memo.title, habits.rejected_tail if memo.rejected else []), 1
        if not memo.rejected and _name_claims_status(path, vocabulary):
            path = habits.path(id_, slug or memo.title, ["accepted"])
        if os.path.lexists(path):
            raise AdrscoutError(f"{display(path)} already exists; give another title, --slug or --id")
    links = [reference(path, family[0]) for family in destination.superseded]
    shown_id = "" if given_id is None and habits.numbering.kind == "date" else id_
    return path, Heading(shown_id, today, links, depth, habits.has_front_matter and path != log)


def _name_claims_status(path: str, vocabulary: Vocabulary) -> bool:
    """A title such as "Mark v1 as deprecated" would end the name in a status."""
    return bool(status_claims([], nest([]), parse_file_name(path), "", vocabulary))


def _entry_depth(log: str, records: list[Record]) -> int:
    blocks = read_outline(read_text(log), log).blocks
    starts = {record.line for record in records if record.line > 1}
    depths = [block.depth for block in blocks if block.kind == "heading" and block.line in starts]
    if not depths or not log.lower().endswith((".md", ".markdown")):
        raise AdrscoutError(f"{display(log)} is not a Markdown file of several records; name a folder with --dir")
    return depths[-1]


def _appended(existing: str, text: str) -> str:
    added = "\n" * (1 if existing.endswith("\n") else 2) + text
    return existing + (added.replace("\n", "\r\n") if "\r\n" in existing else added)


def _conflicts(memo: Memo, destination: Destination, old: list[Record]) -> list[Finding]:
    if destination.scout is None:
        return []
    request = memo.title if memo.rejected or memo.chosen in memo.title else f"{memo.title}: {memo.chosen}"
    replaced = {(display(each.path), each.id) for each in old}
    findings = destination.scout.check(request).findings
    return [each for each in findings if each.relation == "conflict" and (each.path, each.id) not in replaced]
