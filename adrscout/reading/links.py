"""A record's links to other records: those that it supersedes, amends or cites, and those that change it."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from adrscout.markup.outline import Block, Field, Section
from adrscout.model import Link, LinkKind
from adrscout.reading.changes import StatedChange, change_in_field, changes_in
from adrscout.reading.parts import OPTION_ROLES, Part, with_role
from adrscout.reading.phrases import says
from adrscout.reading.references import ReferenceFinder
from adrscout.text.prose import fold, shorten, split_sentences
from adrscout.text.vocabulary import built_in

_LONGEST_SENTENCE = 600
_LONGEST_BARE_STATUS = 25
_NEXT_FIELD = re.compile(r"\n(?=[^\n:：]{1,30}[:：]|[A-Z][a-z]+(?:es|ds|ed by|ly) )| · ")
_BARE_NUMBERS = re.compile(r"(?m): \[?\d[\d, \]]{0,60}$")
_NAME_JOINT = re.compile(r"_|(?<=[a-z])(?=By\b)")


class LinkReader:
    def __init__(self, path: str, id_: str) -> None:
        self._finder = ReferenceFinder(path, id_)

    def read(self, fields: list[Field], body: Section, parts: list[Part]) -> tuple[Link, ...]:
        """Give one link of each kind to each record, as it is first stated."""
        front = [Block("paragraph", line, f"{_NAME_JOINT.sub(' ', name)}: {value}") for name, value, line in fields]
        prose = [block for block in body.content() if block.kind != "code"]
        status = [block for part in with_role(parts, "status")[:3] for block in (part.value, *part.section.blocks)]
        # What an option would supersede is no fact.
        among_options = {block.line for part in with_role(parts, *OPTION_ROLES) for block in part.content()}

        links = list(self._labelled(body, parts))
        for block in filter(None, status):
            links += self._stated(block, is_metadata=True)
        for block in front + prose:
            cited = list(self._cited(block))
            if (cited or _BARE_NUMBERS.search(block.text)) and block.line not in among_options:
                links += self._stated(block, is_metadata=False)
            links += cited
        if any(map(_is_superseded_in_part, filter(None, status))):
            links = [each._replace(kind="amended_by") if each.kind == "superseded_by" else each for each in links]
        return _first_of_each(links)

    def _labelled(self, body: Section, parts: list[Part]) -> Iterator[Link]:
        """Read `Supersedes: X` where a record keeps its metadata; elsewhere it is the record's topic."""
        homes = {body, *(part.section for part in with_role(parts, "status", "aftermath"))}
        homes.update(part.parent for part in with_role(parts, "status", "date") if part.parent)
        for part in with_role(parts, "superseded_by", "supersedes"):
            if part.parent is not None and part.parent not in homes:
                continue
            kind: LinkKind = "supersedes" if part.role == "supersedes" else "superseded_by"
            label = fold(part.section.heading.text).partition(":")[0]
            for block in [part.value] if part.value else part.section.blocks:
                value = self._finder.mark(block.text[:_LONGEST_SENTENCE], block.links)
                yield from _links(change_in_field(kind, label, value, self._finder), block.text, block.line)

    def _stated(self, block: Block, is_metadata: bool) -> Iterator[Link]:
        for line, sentence in _sentences(block):
            marked = self._finder.mark(sentence[:_LONGEST_SENTENCE], block.links)
            if marked.references or is_metadata or _BARE_NUMBERS.search(sentence):
                yield from _links(changes_in(marked, is_metadata, self._finder), sentence, line)

    def _cited(self, block: Block) -> Iterator[Link]:
        if self._finder.may_refer(block.text, block.links):
            for references in self._finder.mark(block.text, block.links).references.values():
                for text, keys in references:
                    is_file = keys[0].startswith(("path:", "stem:"))  # the words of a link to another page are no id
                    sure_keys = tuple(key for key in keys if not is_file or key.startswith(("path:", "stem:")))
                    yield Link("cites", text, sure_keys, block.line)


def _is_superseded_in_part(status: Block) -> bool:
    """Tell a bare "partly superseded", which leaves it to another field to name the successor."""
    words = fold(status.text).replace("_", " ")
    if len(words) > _LONGEST_BARE_STATUS or re.search(r"\d", words) or not says("partial", words):
        return False
    return any(re.search(source, words) for source in built_in("status")["superseded"])


def _sentences(block: Block) -> Iterator[tuple[int, str]]:
    """Give each sentence with the line of its field. Fields that share a paragraph are sentences too."""
    starts = [0, *(gap.end() for gap in _NEXT_FIELD.finditer(block.text))]
    has_dotted_link = any(". " in text for text, _ in block.links)  # the full stop in "2. Rail" ends nothing
    line = block.line
    for start, end in pairwise([*starts, len(block.text)]):
        field = block.text[start:end]
        sentences = [field] if has_dotted_link else [sentence for _, sentence in split_sentences(field)]
        yield from ((line, sentence.rstrip(" ·\n")) for sentence in sentences)
        line += field.count("\n")


def _links(changes: Iterable[StatedChange], sentence: str, line: int) -> Iterator[Link]:
    for kind, references, names_the_part in changes:
        about = shorten(sentence) if names_the_part and kind in ("amends", "amended_by") else ""
        yield from (Link(kind, text, keys, line, about) for text, keys in references)


def _first_of_each(links: list[Link]) -> tuple[Link, ...]:
    """A link that says what is changed outranks an earlier one that does not."""
    kept: dict[tuple[LinkKind, str], Link] = {}
    for link in links:
        earlier = kept.get((link.kind, link.keys[0]))
        if earlier is None or (link.about and not earlier.about):
            kept[link.kind, link.keys[0]] = link
    # A status line is read again as prose, where its label can pass for the part that is changed.
    replaced = {(link.line, link.keys[0]) for link in links if link.kind == "superseded_by"}
    return tuple(
        link for link in kept.values() if link.kind != "amended_by" or (link.line, link.keys[0]) not in replaced
    )
