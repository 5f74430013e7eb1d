"""Whether all that a record turns down is found, and nothing else, against rejections/NAME.jsonl."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Literal, NamedTuple

from pydantic import BaseModel

from adrscout import Scout
from benchmarks.data.datasets import log_folders
from benchmarks.output import Row

Span = tuple[int, int]


class LabelledRejection(BaseModel):
    kind: Literal["option", "refusal", "whole"]
    spans: list[Span]
    what: str = ""


class LabelledRecord(BaseModel):
    path: str
    rejections: list[LabelledRejection]
    unsure: list[Span] = []
    """Lines that are not scored."""


class Score(NamedTuple):
    """One record's marks."""

    right: list[bool]
    """For each reported rejection, whether it is labelled."""
    found: list[bool]
    """For each labelled rejection, whether it is reported."""
    errors: list[str]


def score_rejections(data: Path, only: list[str] | None) -> tuple[list[Row], list[str]]:
    """Give a row for each log and one for all, and a line for each error."""
    files = [file for file in sorted(data.glob("rejections/*.jsonl")) if file.stem in (only or [file.stem])]
    scores = {file.stem: _score_log((data / "logs" / file.stem).resolve(), file) for file in files}
    if not scores:
        return [], []
    scores["total"] = [score for some in scores.values() for score in some]
    errors = [error for score in scores["total"] for error in score.errors]
    return [_row(name, some) for name, some in scores.items()], errors


def score_record(label: LabelledRecord, lines: Sequence[int]) -> Score:
    """Score the lines of the reported rejections. A record rejected whole is the status measure's to judge."""
    spans = [span for each in label.rejections for span in each.spans]
    scored = [line for line in lines if _is_near(line, spans) or not _is_near(line, label.unsure)]
    wanted = [each for each in label.rejections if each.kind != "whole"]
    right = [_is_near(line, spans) for line in scored]
    found = [any(_is_near(line, each.spans) for line in lines) for each in wanted]
    errors = [f"not a rejection: {label.path}:{line}" for line, yes in zip(scored, right, strict=True) if not yes]
    errors += [f"missed: {label.path}: {each.what}" for each, yes in zip(wanted, found, strict=True) if not yes]
    return Score(right, found, errors)


def share(marks: Sequence[bool]) -> str | None:
    return f"{mean(marks):.3f} ({sum(marks)}/{len(marks)})" if marks else None


def _is_near(line: int, spans: list[Span]) -> bool:
    return any(first - 1 <= line <= last + 1 for first, last in spans)


def _score_log(log: Path, file: Path) -> list[Score]:
    lines: dict[Path, list[int]] = {}
    scout = Scout(log_folders(log))
    for listed in scout.list().records:
        for record in (listed, *map(scout.record, listed.translations)):
            reported = [each.line for each in record.rejections if each.kind != "whole"]
            lines.setdefault(Path(record.path).resolve(), []).extend(reported)
    labels = [LabelledRecord.model_validate_json(line) for line in file.read_text("utf-8").splitlines()]
    return [score_record(label, lines.get(log / label.path, [])) for label in labels]


def _row(name: str, scores: list[Score]) -> Row:
    recalls = [mean(score.found) for score in scores if score.found]
    return {
        "log": name,
        "rejection precision": share([mark for score in scores for mark in score.right]),
        "rejection recall": share([mark for score in scores for mark in score.found]),
        "mean recall per record": float(mean(recalls)) if recalls else None,
    }
