"""The names that edits and commands add and remove. With no index needed, a hook can ask first if there are any."""

from collections.abc import Iterable, Iterator

from adrscout.proposals.code.command import edits_by, installed_by, text_of
from adrscout.proposals.code.edit import Edit
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.shell_walk import walk


def command_has_names(line: str) -> bool:
    return _has_news(mentions_in_command(line))


def edits_have_names(edits: Iterable[Edit]) -> bool:
    return _has_news(mentions_in_edits(edits))


def _has_news(mentions: list[Mention]) -> bool:
    return any(each.effect != "had" for each in mentions)


def mentions_in_command(line: str) -> list[Mention]:
    mentions: list[Mention] = []
    for step in walk(line):
        mentions += installed_by(step)
        if edits := list(edits_by(step)):
            text = text_of(step)
            mentions += (each._replace(path=None, line=1, text=text, folder=step.folder) for each in _in_edits(edits))
    return _net(mentions)


def mentions_in_edits(edits: Iterable[Edit]) -> list[Mention]:
    return _net(list(_in_edits(edits)))


def _in_edits(edits: Iterable[Edit]) -> Iterator[Mention]:
    from adrscout.proposals.code.files import mentions_in_file

    for edit in edits:
        yield from mentions_in_file(edit)


def _net(mentions: list[Mention]) -> list[Mention]:
    """Cancel what comes and goes in one change, as in a version bump or a move, and keep one of each in a file."""

    def identity(mention: Mention) -> tuple[str, bool]:
        return mention.name.lower().replace("_", "-"), mention.kind == "import"

    before = {identity(each) for each in mentions if each.effect != "adds"}
    after = {identity(each) for each in mentions if each.effect == "adds"}
    net: dict[tuple[object, ...], Mention] = {}
    for each in mentions:
        if identity(each) in (before if each.effect == "adds" else after):
            each = each._replace(effect="had")
        net.setdefault((each.name, each.kind, each.effect, each.path), each)
    return list(net.values())
