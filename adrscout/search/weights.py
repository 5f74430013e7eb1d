"""The weights that `python -m benchmarks fit` writes."""

import json
import os
from typing import NamedTuple

Signals = dict[str, float]
WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")


class Weights(NamedTuple):
    conflict: float
    """The least score of a conflict."""
    related: float
    """The least score of a finding better than weak."""
    nearness: Signals
    stance: Signals


with open(WEIGHTS_PATH, encoding="ascii") as _file:
    WEIGHTS = Weights(**json.load(_file))


def weigh(signals: Signals, weights: Signals) -> float:
    return sum([weight * signals[name] for name, weight in weights.items()])
