"""Saying it in the front matter. `rejects:` is the full list, and overrules all that was read from the text."""

from adrscout.markup.outline import Field
from adrscout.model import Option, Rejection
from adrscout.reading.fields import split_list
from adrscout.reading.likeness import covered, pieces
from adrscout.text.prose import fold, shorten

_EMPTY = ("", "[]", "~", "null", "none", "false")
_SAME_THING = 0.8
_MOST_COMPARED = 200


def declared_rejections(fields: list[Field]) -> list[Option] | None:
    """Give what `rejects:` lists, or None if the record has no such key. An item may be `name: reason`."""
    entries = [field for field in fields if fold(field.name).partition(".")[0] == "rejects"]
    if not entries:
        return None
    found = []
    for field in entries:
        if name := field.name.partition(".")[2]:
            found.append(Option(shorten(name), "rejected", field.line, shorten(field.value) or None))
        elif fold(field.value) not in _EMPTY:
            names = split_list(field.value) if len(entries) == 1 else [field.value]
            found += [Option(shorten(name), "rejected", field.line) for name in names]
    return found


def as_declared(declared: list[Option], read: list[Rejection]) -> list[Rejection]:
    """Give the declared rejections. One that was also read keeps its line, its reason and what won."""
    found = []
    for name, _, line, reason, _ in declared:
        same = [each for each in read[:_MOST_COMPARED] if covered(pieces(name), pieces(each.name)) >= _SAME_THING]
        closest = min(same, key=lambda each: len(each.name), default=Rejection(name, "rejected", line))
        found.append(closest._replace(name=name, reason=reason or closest.reason))
    return found


def overruled(options: list[Option], rejections: list[Rejection]) -> list[Option]:
    """Leave open each option that was read as a loser, and is not on the list."""
    kept = {rejection.line for rejection in rejections}
    return [
        option._replace(outcome="undecided") if option.outcome == "rejected" and option.line not in kept else option
        for option in options
    ]
