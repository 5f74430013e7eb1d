"""The picture of the truncation benchmark: a row of panels for each log."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib.axes import Axes

from benchmarks.scale import plots
from benchmarks.scale.searches import DEEPEST_RANK, HEAD, NAMINGS, Search, recall

_ALONE = "adrscout, request alone"


class Outcome(NamedTuple):
    log: str
    size: int
    searches: Mapping[tuple[str, str], Sequence[Search]]
    pattern: str
    steps: Sequence[Mapping[str, Any]]
    """The single case at each size; empty where the log lacks its record."""


def plot(outcomes: Sequence[Outcome], path: Path) -> None:
    figure, grid = plots.panels(len(outcomes), 3)
    for outcome, (careful, broad, case) in zip(outcomes, grid, strict=True):
        _recall_by_depth(careful, outcome, "careful")
        _recall_by_depth(broad, outcome, "broad")
        careful.set_ylabel("share of targets found")
        if outcome.steps:
            _case(case, outcome)
        else:
            case.set_axis_off()
    plots.save(figure, path)


def _recall_by_depth(axes: Axes, outcome: Outcome, kind: str) -> None:
    deepest = max(outcome.size, HEAD)
    lines = [(f"grep, {naming}", (kind, naming), deepest) for naming in NAMINGS]
    lines += [(_ALONE, ("none", "adrscout"), DEEPEST_RANK)]
    lines += [("adrscout, request and terms", (kind, "adrscout"), DEEPEST_RANK)]
    for (label, key, last), colour in zip(lines, plots.GREP_COLOURS + plots.SCOUT_COLOURS, strict=True):
        depths = range(1, last + 1)
        axes.plot(depths, [recall(outcome.searches[key], depth) for depth in depths], color=colour, label=label)
    axes.axvline(HEAD, color="grey", linestyle=":", label=f"head -{HEAD}")
    plots.log_x(axes, sorted({1, 3, 10, 20, HEAD, deepest}), "results read")
    axes.set(ylim=(0, 1.04), title=f"{outcome.log}, {outcome.size:,} records: {kind} terms")


def _case(axes: Axes, outcome: Outcome) -> None:
    for naming, colour in zip(NAMINGS, plots.GREP_COLOURS, strict=True):
        steps = [step for step in outcome.steps if step["files"] == naming]
        axes.plot([step["records"] for step in steps], [step["position"] for step in steps], color=colour)
    ranks = {step["records"]: step["adrscout rank"] for step in outcome.steps if step["why shown"]}
    axes.plot(list(ranks), list(ranks.values()), "o-", color=plots.SCOUT_COLOURS[0])
    axes.axhline(HEAD, color="grey", linestyle=":")
    real, last = outcome.steps[-1]["records"] - outcome.steps[-1]["generated"], outcome.steps[-1]["records"]
    axes.axvspan(real, last, color="grey", alpha=0.08, label="with generated records")
    plots.log_x(axes, list(ranks), "records")
    axes.tick_params("x", labelrotation=45)
    axes.set(ylabel="position of the target", title=outcome.pattern)
