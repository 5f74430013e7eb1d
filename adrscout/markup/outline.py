"""The markup-neutral form of a document. Every rule that reads meaning works on this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from adrscout.model import Statement
from adrscout.text.prose import split_sentences

Kind = Literal["heading", "paragraph", "item", "header", "row", "code"]


class Block(NamedTuple):
    kind: Kind
    line: int
    text: str
    """Plain text, with the source's line breaks. Struck-out text stays between `~~`."""
    depth: int = 0
    """A heading's level; otherwise the number of lists around the block."""
    lead: str = ""
    """The bold or italic opening, or the term that the block defines."""
    number: str = ""
    """An ordered item's number."""
    cells: tuple[str, ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    """Pairs of text and target."""

    def line_at(self, offset: int) -> int:
        return self.line + self.text.count("\n", 0, offset)


def as_one_cell(blocks: list[Block]) -> Block:
    """Put all that a cell holds on one line."""
    text = " ".join(word for block in blocks for word in block.text.split())
    return Block("row", 0, text, links=tuple(link for block in blocks for link in block.links))


def table_row(kind: Kind, line: int, depth: int, cells: list[Block]) -> Block:
    """Join cells, each read as a block of its own, into a header or a row."""
    texts = tuple(cell.text for cell in cells)
    links = tuple(link for cell in cells for link in cell.links)
    return Block(kind, line, " | ".join(texts), depth, cells=texts, links=links)


class Field(NamedTuple):
    """An entry of the front matter or the header."""

    name: str
    value: str
    line: int


class Outline(NamedTuple):
    fields: list[Field]
    blocks: list[Block]


@dataclass(eq=False, slots=True)
class Section:
    """A heading with what stands under it. The document itself has a heading of depth 0."""

    heading: Block
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def content(self) -> list[Block]:
        """Everything below the heading, in order."""
        blocks = list(self.blocks)
        for child in self.children:
            blocks += (child.heading, *child.content())
        return blocks


def nest(blocks: list[Block]) -> Section:
    stack = [Section(Block("heading", 1, ""))]
    for block in blocks:
        if block.kind != "heading":
            stack[-1].blocks.append(block)
            continue
        while stack[-1].heading.depth >= block.depth:
            stack.pop()
        section = Section(block)
        stack[-1].children.append(section)
        stack.append(section)
    return stack[0]


def statements(blocks: Iterable[Block]) -> Iterator[Statement]:
    """Give the sentences of the blocks, leaving out code."""
    for block in blocks:
        if block.kind not in ("code", "header"):
            line, counted = block.line, 0
            for offset, sentence in split_sentences(block.text):
                line += block.text.count("\n", counted, offset)
                counted = offset
                yield Statement(sentence, line)
