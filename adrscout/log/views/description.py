"""All that `show` can say of one record."""

from collections.abc import Callable
from typing import Any, NamedTuple

from adrscout.log.grounds import expired_grounds
from adrscout.log.log import Log
from adrscout.log.views.digest import digest_rows, first_line, labelled
from adrscout.log.views.explanation import ReadLine, explanation_of
from adrscout.log.views.lineage import Relative, lineage_of
from adrscout.log.views.shown import shown_record
from adrscout.model import Record
from adrscout.system.paths import Paths
from adrscout.text.prose import shorten

_ABOUT_LENGTH = 120
_LABELS = {"supersedes": "replaces", "superseded_by": "successor", "amended_by": "amendment"}


class Description(NamedTuple):
    record: Record
    text: str
    """The record's own lines."""
    lineage: list[Relative]
    explanation: list[ReadLine]
    expired: list[str]
    """Its grounds that may no longer hold."""

    def as_whole(self) -> str:
        """Give the text and, if the record has any, its lineage."""
        if not self.lineage:
            return self.text
        return "\n".join([self.text, "", "Lineage, as adrscout reads the log:", *self._lineage_lines()])

    def as_digest(self) -> str:
        rows = [labelled(label, text) for label, text in digest_rows(self.record, self.expired)]
        return "\n".join([first_line(self.record), *rows, *self._lineage_lines()])

    def as_explanation(self) -> str:
        lines = [first_line(self.record)]
        quoted = None
        for each in self.explanation:
            if each.line != quoted:
                lines.append(f"{each.line:>5} | {each.text}".rstrip())
            quoted = each.line
            lines.append(f"      {labelled(each.taken_as, each.value)}")
        return "\n".join([*lines, *self._lineage_lines()])

    def _lineage_lines(self) -> list[str]:
        lines = []
        standing = {(each.path, each.line) for each in self.lineage if each.relation == "stands"}
        for each in self.lineage:
            if each.relation == "stands":
                continue
            text = f"{each.path} ({each.language})" if each.relation == "twin" else first_line(each)
            if each.of != self.record.id:
                text += f", {'to' if each.relation == 'amended_by' else 'after'} {each.of}"
            if each.about:
                text += f" — {shorten(each.about, _ABOUT_LENGTH)}"
            if each.relation == "superseded_by" and (each.path, each.line) in standing:
                text += "  [stands today]"
            lines.append(labelled(_LABELS.get(each.relation, each.relation), text))
        return lines

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        record = self.record
        rejections = [
            each.to_dict() | {"reason": each.reason, "chosen": each.chosen, "revisit_when": list(each.revisit_when)}
            for each in record.rejections
        ]
        plain = record.to_dict() | {
            "rejections": rejections,
            "decision": record.decision,
            "reason": record.reason,
            "revisit_when": list(record.revisit_when),
            "expired": self.expired,
            "lineage": [each.to_dict() for each in self.lineage],
            "text": self.text,
        }
        if explain:
            plain["explanation"] = [each.to_dict() for each in self.explanation]
        return plain


def describe(number: int, log: Log, root_of: Callable[[str], str]) -> Description:
    """`root_of` gives the folder in which the assumptions of the record at a path resolve."""
    paths, record = Paths(log.root), log.record(number)
    return Description(
        record=shown_record(record, paths),
        text=log.text(number),
        lineage=lineage_of(number, log, paths),
        explanation=explanation_of(number, log, paths),
        expired=expired_grounds(record, root_of(record.path)),
    )
