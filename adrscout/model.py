"""What adrscout knows of one decision."""

from typing import Any, Literal, NamedTuple

Status = Literal["accepted", "proposed", "rejected", "withdrawn", "deferred", "deprecated", "superseded", "unknown"]
Outcome = Literal["chosen", "rejected", "deferred", "undecided"]
LinkKind = Literal["superseded_by", "supersedes", "cites"]

IN_FORCE: tuple[Status, ...] = ("accepted", "unknown")
TURNED_DOWN: tuple[Status, ...] = ("rejected", "withdrawn")


class Option(NamedTuple):
    name: str
    outcome: Outcome
    line: int
    reason: str | None = None
    revisit_when: tuple[str, ...] = ()


class Statement(NamedTuple):
    """A short quotation and where it stands."""

    text: str
    line: int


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


class Skipped(NamedTuple):
    """A file that was passed over."""

    path: str
    why: str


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
    refusals: tuple[Option, ...] = ()
    """Sentences of the decision that say no to something."""
    revisit_when: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    """Globs of the files that the decision governs."""
    assumptions: tuple[Statement, ...] = ()
    review_by: Statement | None = None
    status_claims: tuple[StatusClaim, ...] = ()
    links: tuple[Link, ...] = ()
    superseded_by: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()

    @property
    def rejections(self) -> list[Option]:
        """Every option and sentence that says no, each once."""
        named = [option for option in self.options if option.outcome == "rejected"]
        names = {option.name for option in named}
        # A turned-down record's first refusal is of its own subject.
        return named + [each for each in self.refusals[self.status in TURNED_DOWN :] if each.name not in names]

    @property
    def turns_down(self) -> bool:
        return self.status in TURNED_DOWN or bool(self.rejections)

    def to_dict(self) -> dict[str, Any]:
        return {
            **{key: getattr(self, key) for key in ("path", "line", "id", "title", "date", "status")},
            "superseded_by": list(self.superseded_by),
            "translations": list(self.translations),
            "options": [{"name": each.name, "outcome": each.outcome, "line": each.line} for each in self.options],
        }
