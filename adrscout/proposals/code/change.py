"""A diff, some edits or a command as a proposal."""

from collections.abc import Iterable, Iterator

from adrscout.errors import AdrscoutError
from adrscout.limits import MAX_DIFF_SIZE, MAX_REQUEST_CHARS
from adrscout.proposals.code.edit import Edit
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.code.mentions import mentions_in_command, mentions_in_edits
from adrscout.proposals.code.passed_over import is_passed_over
from adrscout.proposals.proposal import Proposal

_OUTLINE_CHARS = 12_000
"""About how much of a change a judge is shown."""
_LEAST_SHARE = 300
_LONGEST_LINE = 200


def read_command(line: str) -> Proposal:
    if len(line) > MAX_REQUEST_CHARS:
        raise AdrscoutError(f"the command is longer than the limit of {MAX_REQUEST_CHARS:,} characters")
    if not line.strip():
        raise AdrscoutError("the command is empty")
    return Proposal(line, [], mentions=tuple(mentions_in_command(line)))


def read_diff(text: str) -> Proposal:
    from adrscout.proposals.code.diff import read_edits

    refuse_long_diff(len(text))
    return proposal_of(read_edits(text))


def refuse_long_diff(size: int) -> None:
    if size > MAX_DIFF_SIZE:
        raise AdrscoutError(f"the diff is larger than the limit of {MAX_DIFF_SIZE:,} bytes")


def proposal_of(edits: Iterable[Edit]) -> Proposal:
    """The proposal's text is an outline for a judge: the names that come and go, then each file's first changes."""
    edits = tuple(edits)
    mentions = tuple(mentions_in_edits(edits))
    outline = "\n".join([*_names(mentions), *_excerpts(edits)])
    if len(outline) > _OUTLINE_CHARS:
        outline = outline[:_OUTLINE_CHARS] + "\n(the rest is left out)"
    return Proposal(outline, [], mentions=mentions, edits=edits)


def _names(mentions: tuple[Mention, ...]) -> Iterator[str]:
    for effect, label in (("adds", "Adds"), ("removes", "Removes")):
        imports_last = sorted(mentions, key=lambda each: each.kind == "import")
        if names := dict.fromkeys(each.name for each in imports_last if each.effect == effect):
            yield f"{label}: {', '.join(names)}"[: _OUTLINE_CHARS // 8]


def _excerpts(edits: tuple[Edit, ...]) -> Iterator[str]:
    written = [edit for edit in edits if not is_passed_over(edit)]
    share = max(_LEAST_SHARE, _OUTLINE_CHARS // max(1, len(written)))
    for edit in written:
        yield f"File {edit.path} ({f'was {edit.old_path}' if edit.old_path else edit.fate}):"
        room = share
        for line in (line for hunk in edit.hunks for line in hunk.lines if line.sign != " " and line.text.strip()):
            shown = f"{line.sign} {line.text.strip()[:_LONGEST_LINE]}"
            room -= len(shown)
            if room < 0:
                yield "…"
                break
            yield shown
