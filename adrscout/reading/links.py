"""A record's references to other records."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from adrscout.discover.keys import NUMBER, keys_for
from adrscout.discover.naming import id_key, parse_file_name
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.markup.outline import Block, Field, Section, statements
from adrscout.model import Link, LinkKind
from adrscout.reading.parts import Part, with_role
from adrscout.text.prose import fold
from adrscout.text.vocabulary import has_cue, is_cue

_THIS = r"(?:(?:this|it)(?: \w+){0,2} )"
_PHRASES: list[tuple[LinkKind, re.Pattern[str]]] = [
    (
        "superseded_by",
        re.compile(r"(?:super[sc]eded|replaced|obsoleted)(?: on \S+)?(?: by| in favou?r of|(?= \W?(?:adr|\d)))(.*)"),
    ),
    ("supersedes", re.compile(r"\b(?:super[sc]edes|replaces|obsoletes)\b(.*)")),
    ("supersedes", re.compile(r"(.*)を\s?(?:supersede|置換|置き換え)(?!d|\s?(?:は?しな|せず|ない|るものではな))")),
    ("superseded_by", re.compile(r"(.*)(?:で|に|により|によって)\s?(?:supersede|置換|置き換え)")),
    ("superseded_by", re.compile(r"(?:置換|置き換え)済み?(.*)")),
]
# Outside the status, only a sentence whose subject is the record itself counts.
_ABOUT_ITSELF = re.compile(
    rf"\W*(?:{_THIS}?(?:is |was |has been )?(?:now |fully )?(?:super[sc]ede[sd]|(?<=\w )replace[sd]|replaced by)\b"
    r"|(?:本|この)\s?(?:adr|決定|記録|文書)\s?は|(?:置換|置き換え)済み|(?:adr\S+|\d+)\s?(?:を\s?supersede|に置き換えられた))"
)


class LinkReader:
    def __init__(self, path: str, id_: str) -> None:
        self._folder = posixpath.dirname(path)
        prefix = re.match("[a-z]{2,6}(?=[-_ ]?\\d)", fold(id_))
        self._mention = re.compile(rf"(?<![a-z])(?:adr|{prefix[0] if prefix else 'adr'})[-_ #]{{0,2}}({NUMBER})")

    def read(self, fields: list[Field], body: Section, parts: list[Part]) -> tuple[Link, ...]:
        blocks = body.content()
        links = [*self._labelled(body, parts), *self._phrased(blocks, parts)]
        for block in [Block("paragraph", field.line, field.value) for field in fields] + blocks:
            if block.kind != "code":
                links += self._references("cites", fold(block.text), block)
        return tuple({(link.kind, link.keys[0]): link for link in reversed(links)}.values())[::-1]

    def _labelled(self, body: Section, parts: list[Part]) -> Iterator[Link]:
        """Read `Supersedes: X` where a record keeps its metadata; elsewhere it is the record's topic."""
        homes = {body, *(part.section for part in with_role(parts, "status", "aftermath"))}
        homes.update(part.parent for part in with_role(parts, "status", "date") if part.parent)
        for part in with_role(parts, "superseded_by", "supersedes"):
            kind: LinkKind = "supersedes" if part.role == "supersedes" else "superseded_by"
            for block in part.content()[:1] if part.value else part.section.blocks:
                is_placed = part.parent is None or part.parent in homes
                if is_placed and not has_cue("partial", self._without_link_texts(fold(block.text), block)):
                    yield from self._targets(kind, fold(block.text), block)

    def _phrased(self, blocks: list[Block], parts: list[Part]) -> Iterator[Link]:
        in_status = [
            block for part in with_role(parts, "status")[:3] for block in [part.value, *part.section.blocks] if block
        ]
        for block, trusted in [(each, True) for each in in_status] + [(each, False) for each in blocks]:
            if not re.search("(?i)super[sc]ede|replace|obsolete|置換|置き換え", block.text):
                continue
            for sentence in [block.text] if trusted else [each.text for each in statements([block])]:
                folded = fold(sentence[:1000])
                if (trusted or _ABOUT_ITSELF.match(folded)) and not self._is_partial(folded, block):
                    yield from self._from_phrase(folded, block, trusted)

    def _is_partial(self, folded: str, block: Block) -> bool:
        # "Accepted (its X is replaced by ADR-9)" in Japanese names the replaced part as the topic.
        has_topic = re.search(r"\((?!(?:本|この))[^()]{3,}は[^()]*(?:置換|置き換え|supersede)", folded)
        return bool(has_topic) or has_cue("partial", self._without_link_texts(folded, block))

    @staticmethod
    def _without_link_texts(folded: str, block: Block) -> str:
        for text, _ in block.links[:20]:
            folded = folded.replace(fold(text), "")
        return folded

    def _from_phrase(self, folded: str, block: Block, trusted: bool) -> Iterator[Link]:
        for kind, phrase in _PHRASES:
            if match := phrase.search(folded):
                target = re.split(r"\b(?:super[sc]edes|amend\w+|see|relate\w+|which|because)\b", match[1])[0]
                if trusted or not folded.isascii() or self._opens_with_reference(target, block):
                    yield from self._targets(kind, target, block) if trusted else self._references(kind, target, block)
                if not folded.isascii():
                    return

    def _opens_with_reference(self, target: str, block: Block) -> bool:
        """Tell "supersedes ADR-7" from "supersedes the naming rule in ADR-7", which retires nothing."""
        target = target.strip(" :").removeprefix("the ")
        return bool(self._mention.match(target)) or any(target.startswith(fold(text)) for text, _ in block.links)

    def _targets(self, kind: LinkKind, folded: str, block: Block) -> list[Link]:
        """Read what a field points at. With no link or id in it, the words themselves are the name."""
        if found := self._references(kind, folded, block):
            return found
        names = re.split(r"[,、]| and ", folded) if re.fullmatch(r"[\d,、\s-]+|\d+ and \d+", folded) else [folded]
        names = [name.strip(" .。:()") for name in names]
        return [
            Link(kind, name, keys_for(name), block.line)
            for name in names
            if not is_cue("nothing", name) and name not in ("null", "~", "[]", "false")
        ]

    def _references(self, kind: LinkKind, folded: str, block: Block) -> list[Link]:
        links = []
        for text, target in block.links:
            local = unquote(target.partition("#")[0])
            is_file = local.lower().endswith(RECORD_ENDINGS) and "://" not in local
            if is_file and (kind == "cites" or fold(text) in folded):
                path = posixpath.normpath(posixpath.join(self._folder, local))
                keys = [f"path:{path}", f"stem:{fold(parse_file_name(path).stem)}"]
                keys += keys_for(text) if kind != "cites" else []
                links.append(Link(kind, text or local, tuple(keys), block.line))
                folded = folded if kind == "cites" else folded.replace(fold(text), "", 1)
        for mention in self._mention.finditer(folded):
            key = id_key(mention[1])
            links.append(Link(kind, mention[0].upper(), (f"id:{key}", f"alias:{key}"), block.line))
        return links
