"""Choosing which notes a conversation gets now."""

from collections.abc import Sequence
from typing import NamedTuple

from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.notes.context import Note, Wording


class Delivery(NamedTuple):
    text: str = ""
    delivered: Sequence[Note] = ()
    repeated: Sequence[Note] = ()
    no_room: Sequence[Note] = ()
    """These come with the next event that calls for them."""
    weak: Sequence[Note] = ()


def deliver(notes: Sequence[Note], memory: Memory, wording: Wording) -> Delivery:
    """Word the notes that are new and fit, and remember them as told."""
    fresh, repeated, weak = [], [], []
    keys: set[str] = set()
    for note in notes:
        if note.kind == "weak":
            weak.append(note)
        elif note.keys[0] in keys or memory.has(note.keys[0]):
            repeated.append(note)
        else:
            fresh.append(note)
            keys.update(note.keys)
    chosen = wording.fitting(fresh)
    no_room = [note for note in fresh if note not in chosen]
    delivered: list[Note] = []
    for note in chosen:
        own_key, *other_keys = note.keys
        if memory.claim(own_key):
            delivered.append(note)
        else:  # a hook that runs beside this one was first
            repeated.append(note)
        memory.claim_all(other_keys)
    text = wording.render(delivered, len(no_room)) if delivered else ""
    return Delivery(text, delivered, repeated, no_room, weak)
