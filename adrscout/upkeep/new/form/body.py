"""A new record's body, under the log's own headings."""

import re
from collections import defaultdict

from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.sample import OPTION_LISTS, Sample
from adrscout.upkeep.new.form.slots import Slot, own_slot, slots_of
from adrscout.upkeep.new.memo import Memo, Place, verdict_line
from adrscout.upkeep.writing.labels import label
from adrscout.upkeep.writing.syntax import escape

_LISTS_OF_OPTIONS = ("options", "rejected", "alternatives")
_CONSEQUENCES = re.compile("(?i)consequences|影響|結果|帰結")
_MADR_CHOICE = "Chosen option:"
_MADR_OBJECTION = "Bad, because"
_OPENS_A_BLOCK = re.compile(r"[-+#>=:.|]|\w{1,9}[.)] ")


class Body:
    """With `spelled_out`, each option is listed with its verdict, so that nothing can be misread."""

    def __init__(self, form: Form, model: Sample, memo: Memo, place: Place, spelled_out: bool) -> None:
        self._form, self._model, self._memo, self._place = form, model, memo, place
        self._spelled_out = spelled_out
        self._slots = slots_of(form, model)
        self._style = self._slots[0]
        self._said: defaultdict[Slot, list[str]] = defaultdict(list)
        bullets = re.findall(r"(?m)^([-*]) ", "\n".join(model.lines[model.body_start :]))
        self._bullet = max("-*", key=bullets.count)

        # Where the log has no section for the decision, a labelled line in its proposal or summary states it.
        own = self._find("decision") or (self._find("proposal") if self._style.is_heading else None)
        self._decision = own or self._added(self._label("decision"), "decision")
        self._say_context()
        self._say_decision()
        self._say_options()
        self._say("why_not", "why_not", [memo.why_not])
        self._say("open", "open", memo.open_points, self._consequences())
        self._say("revisit", "revisit", memo.revisit_when, self._consequences())

        # An empty list of options would be taken for one that could not be read.
        kept = [slot for slot in self._slots if self._said[slot] or (slot.is_usual and slot.role not in OPTION_LISTS)]
        self.blanks = [slot.label for slot in kept if not self._said[slot]]
        """The sections that are left for a person to fill in."""
        self.text = "\n\n".join(map(self._written, kept))

    def _find(self, *roles: str) -> Slot | None:
        fitting = [slot for slot in self._slots if slot.role in roles]
        return max(fitting, key=lambda slot: slot.is_usual, default=None)

    def _added(self, heading: str, role: str | None, position: int | None = None) -> Slot:
        slot = own_slot(heading, role, self._model, like=self._style)
        if position is None:
            opening = [n for n, each in enumerate(self._slots) if each.role in ("context", "proposal", "options")]
            position = max(opening, default=0) + 1
        self._slots.insert(position, slot)
        return slot

    def _label(self, name: str) -> str:
        return label(name, self._place.language)

    def _escaped(self, text: str) -> str:
        return escape(text, self._place.path)

    def _labelled(self, name: str, text: str) -> str:
        return f"{self._label(name)}: {self._escaped(text)}"

    def _paragraph(self, name: str, text: str) -> str:
        """A label keeps a text such as "1. Redis" from opening a list."""
        needs_label = self._style.is_heading and _OPENS_A_BLOCK.match(text)
        return self._labelled(name, text) if needs_label else self._escaped(text)

    def _say(self, role: str, name: str, texts: list[str], elsewhere: Slot | None = None) -> None:
        """Put some texts into the section for them. Where the log has none, they get a label and go elsewhere."""
        slot = self._find(role)
        for text in filter(None, texts):
            if slot:
                self._said[slot].append(self._paragraph(name, text))
            else:
                self._said[elsewhere or self._decision].append(self._labelled(name, text))

    def _consequences(self) -> Slot | None:
        usual = (slot for slot in self._slots if slot.is_heading and slot.is_usual)
        return next((slot for slot in usual if _CONSEQUENCES.fullmatch(slot.label)), None)

    def _say_context(self) -> None:
        if self._memo.context:
            slot = self._find("context") or self._added(self._label("context"), "context", 0)
            self._said[slot].append(self._paragraph("context", self._memo.context))

    def _say_decision(self) -> None:
        memo, said = self._memo, self._said[self._decision]
        if memo.rejected:
            if memo.chosen:
                said.append(self._labelled("instead", memo.chosen))
            self._say("why_not", "why_rejected", [memo.reason])
        elif self._decision.example.startswith(_MADR_CHOICE) and not self._spelled_out:
            because = f", because {self._escaped(memo.reason)}" if memo.reason else ""
            said.append(f'{_MADR_CHOICE} "{self._escaped(memo.chosen)}"{because}')
        else:
            is_named = self._decision.role == "decision"
            said.append(self._paragraph("chosen", memo.chosen) if is_named else self._labelled("decision", memo.chosen))
            self._say("reasons", "reason", [memo.reason])

    def _say_options(self) -> None:
        memo = self._memo
        if not memo.losers:
            return
        slot = self._find(*_LISTS_OF_OPTIONS) or self._borrowed_options()
        names = list(memo.outcomes if slot.role == "options" else memo.losers)
        argued = [name for name in names if memo.losers.get(name)]
        bare_list = "\n".join(f"{self._bullet} {self._escaped(name)}" for name in names)
        comparison, why_not = self._find("comparison"), self._find("why_not")
        if self._spelled_out:
            self._said[slot].append("\n".join(f"- {verdict_line(memo, name, self._place)}" for name in names))
        elif comparison and comparison.subheading:
            self._said[slot].append(bare_list)
            self._said[comparison] += self._under_subheadings(argued, comparison)
        elif why_not and why_not.is_usual and argued:
            self._said[slot].append(bare_list)
            self._said[why_not].append("\n".join(map(self._option_item, argued)))
        elif slot.subheading:
            self._said[slot] += self._under_subheadings(names, slot)
        else:
            self._said[slot].append("\n".join(map(self._option_item, names)))

    def _borrowed_options(self) -> Slot:
        """Take the heading that an earlier record gave its options, or else our own."""
        position = self._slots.index(self._decision) + 1
        while position < len(self._slots) and self._slots[position].role in ("reasons", "instead"):
            position += 1
        earlier = (slot for sample in self._form.samples(self._form.records) for slot in slots_of(self._form, sample))
        found = next((slot for slot in earlier if slot.role in _LISTS_OF_OPTIONS), None)
        if found is None:
            return self._added(self._label("losers"), "rejected", position)
        if found.role == "options":  # they lead up to the decision, whereas the losers follow it
            position = self._slots.index(self._decision)
        return self._added(found.label, found.role, position)

    def _option_item(self, name: str) -> str:
        why = self._memo.losers.get(name)
        return f"{self._bullet} **{self._escaped(name)}**" + (f": {self._escaped(why)}" if why else "")

    def _under_subheadings(self, names: list[str], slot: Slot) -> list[str]:
        is_madr = any(_MADR_OBJECTION in line for line in self._model.lines)
        paragraphs = []
        for name in names:
            paragraphs.append(slot.subheading + self._escaped(name))
            if why := self._memo.losers.get(name):
                objection = f"{self._bullet} {_MADR_OBJECTION} {self._escaped(why)}"
                paragraphs.append(objection if is_madr else self._paragraph("reason", why))
        return paragraphs

    def _written(self, slot: Slot) -> str:
        said = self._said[slot]
        opens_with_label = said and said[0].startswith((self._label("instead"), self._label("why_rejected")))
        if not slot.is_heading and opens_with_label:  # one label cannot follow another
            return "\n\n".join(said)
        if slot.is_heading or not said or slot.role in OPTION_LISTS:
            return "\n\n".join([slot.opening, *said])
        return f"{slot.opening} " + "\n\n".join(said)
