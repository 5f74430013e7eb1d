"""The plain, frozen values that every stage passes on."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

Status = Literal["accepted", "proposed", "rejected", "withdrawn", "deferred", "deprecated", "superseded", "unknown"]
Outcome = Literal["chosen", "rejected", "deferred", "undecided"]
RejectionKind = Literal["option", "refusal", "whole"]
Standing = Literal["stands", "lifted", "retired"]
EdgeKind = Literal["supersedes", "amends", "cites"]
LinkKind = Literal["supersedes", "superseded_by", "amends", "amended_by", "cites"]
Relation = Literal["conflict", "lifted", "related", "weak"]
Verdict = Literal["conflict", "lifted", "related", "none"]
Ask = Callable[[str], str]
"""A judge: it takes a prompt, and gives a model's reply."""

ADOPTED: tuple[Status, ...] = ("accepted", "unknown")
TURNED_DOWN: tuple[Status, ...] = ("rejected", "withdrawn")
IN_FORCE: tuple[Status, ...] = (*ADOPTED, *TURNED_DOWN)
"""The decision stands, whichever way it went."""
LEFT_OPEN: tuple[Status, ...] = ("proposed", "deferred")
STRENGTH: dict[str, int] = {"conflict": 3, "lifted": 2, "related": 1, "weak": 0, "none": 0}


class Option(NamedTuple):
    name: str
    outcome: Outcome
    line: int
    reason: str | None = None
    revisit_when: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "outcome": self.outcome, "line": self.line}


class Rejection(NamedTuple):
    """One thing that a record turns down: an option that lost, a refusal in a sentence, or its whole proposal."""

    name: str
    outcome: Literal["rejected"]
    line: int
    reason: str | None = None
    revisit_when: tuple[str, ...] = ()
    kind: RejectionKind = "option"
    id: str = ""
    """The record's id and the rejection's place in it, as in `0008#2`."""
    chosen: str | None = None
    """What won."""
    standing: Standing = "stands"
    changed_by: tuple[str, ...] = ()
    """The paths of the records that lifted or retired it."""

    def to_dict(self) -> dict[str, Any]:
        plain = {key: getattr(self, key) for key in ("id", "name", "kind", "line", "standing")}
        return plain | {"changed_by": list(self.changed_by)}


class Statement(NamedTuple):
    """A short quotation and where it stands."""

    text: str
    line: int


class Mention(NamedTuple):
    """A file or folder that a record's text names."""

    path: str
    line: int
    weight: float
    """From 0 to 1: how central it is to the decision."""


class StatusClaim(NamedTuple):
    """One place that states a status."""

    source: Literal["front matter", "body", "banner", "title", "file name", "folder"]
    status: Status
    line: int


class Link(NamedTuple):
    """A reference to another record, as written. `keys` are the names to look it up by, best first."""

    kind: LinkKind
    text: str
    keys: tuple[str, ...]
    line: int
    about: str = ""
    """The words that say which part is changed, where only a part is."""


class Edge(NamedTuple):
    """One record supersedes, amends or cites another, whichever of them says so. Both go by their `Log` numbers."""

    kind: EdgeKind
    source: int
    target: int
    about: str = ""
    """The words that say which part of the target is changed, where only a part is."""


class Skipped(NamedTuple):
    """A file or folder that was passed over."""

    path: str
    why: str

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Record(NamedTuple):
    path: str
    line: int
    end_line: int
    id: str
    title: str
    date: str | None
    status: Status
    decision: str | None
    """What stands; for a turned-down record, what stands instead."""
    decision_line: int
    reason: str | None
    options: tuple[Option, ...] = ()
    rejections: tuple[Rejection, ...] = ()
    revisit_when: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    language: str = "en"
    heading_id: str | None = None
    """The id in its heading, which may differ from the one in its file name."""
    paths: tuple[str, ...] = ()
    """Globs of the files that the decision governs."""
    mentions: tuple[Mention, ...] = ()
    assumptions: tuple[Statement, ...] = ()
    review_by: Statement | None = None
    status_claims: tuple[StatusClaim, ...] = ()
    links: tuple[Link, ...] = ()
    unread_options: tuple[Statement, ...] = ()
    """The headings of its options sections from which no option was read."""
    superseded_by: tuple[str, ...] = ()
    amended_by: tuple[str, ...] = ()
    cited_by: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()

    @property
    def in_force(self) -> bool:
        return self.status in IN_FORCE

    @property
    def says_no(self) -> bool:
        """Whether the record as a whole decides against its subject. Its first rejection is then of that subject."""
        return any(each.kind != "option" and each.line == self.decision_line for each in self.rejections[:1])

    def to_dict(self) -> dict[str, Any]:
        plain = ("path", "line", "id", "title", "date", "status")
        listed = ("superseded_by", "amended_by", "translations", "tags")
        return {
            **{key: getattr(self, key) for key in plain},
            **{key: list(getattr(self, key)) for key in listed},
            "options": [each.to_dict() for each in self.options],
            "rejections": [each.to_dict() for each in self.rejections],
        }


class RecordList(NamedTuple):
    records: list[Record]
    skipped: list[Skipped]

    def to_dict(self) -> dict[str, Any]:
        return {
            "records": [each.to_dict() for each in self.records],
            "skipped": [each.to_dict() for each in self.skipped],
        }


class Change(NamedTuple):
    """A line of a diff, or a command, which has no path."""

    path: str | None
    line: int
    text: str

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Finding(NamedTuple):
    relation: Relation
    path: str
    line: int
    id: str
    title: str
    status: Status
    date: str | None
    rejected: str | None
    reason: str | None
    chosen: str | None
    revisit_when: list[str]
    superseded_by: list[str]
    cited_by: list[str]
    matched: list[str]
    score: float
    outcome: Outcome
    """What became of the thing that the request matches."""
    lifted_by: str | None
    """The path of the record that adopts what was rejected."""
    expired: list[str]
    """The record's grounds that may no longer hold."""
    section: str | None
    """The heading of the document's section that matched."""
    why: str
    """Why it has this relation."""
    signals: dict[str, float]
    """What each signal added: first to the record's nearness, then to the log-odds of a conflict."""
    change: Change | None = None
    """What in a diff or a command raised it."""

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        hidden = () if explain else ("why", "signals")
        shown = {key: value for key, value in self._asdict().items() if key not in hidden}
        return shown | {"change": self.change.to_dict() if self.change else None}


class Report(NamedTuple):
    verdict: Verdict
    searched: int
    unreadable: list[Skipped]
    omitted: int
    findings: list[Finding]
    judged_by: Literal["rules", "model"] = "rules"
    unsearched: tuple[str, ...] = ()
    """Folders that look like logs, and were not searched."""
    note: str | None = None
    """Why there was nothing to check, as with an empty diff."""

    def keeping(self, count: int) -> "Report":
        """Keep the first findings, always with the one that gave the verdict, and count those left out."""
        kept, dropped = self.findings[:count], self.findings[count:]
        if self.verdict != "none" and all(each.relation != self.verdict for each in kept):
            decisive = next(each for each in dropped if each.relation == self.verdict)
            dropped = [each for each in dropped if each is not decisive] + kept[-1:]
            kept = [*kept[:-1], decisive]
        return self._replace(findings=kept, omitted=self.omitted + sum(each.relation != "weak" for each in dropped))

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        return self._asdict() | {
            "unreadable": [each.to_dict() for each in self.unreadable],
            "findings": [each.to_dict(explain) for each in self.findings],
            "unsearched": list(self.unsearched),
        }
