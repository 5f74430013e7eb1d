"""Fitting the weights: a softmax over claims for nearness, then a logistic regression for stance."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from adrscout.search.weights import WEIGHTS, Signals, Weights
from benchmarks.fit.examples import Example, nearest_sides
from benchmarks.quality.measures import LINE_SLACK
from benchmarks.quality.tables import WeightsFor

_NEARNESS_PENALTY = 0.05
_JUDGED_PER_EXAMPLE = 3


def fit_weights(examples: Sequence[Example], dropped: Collection[str] = ()) -> Weights:
    """The two thresholds are chosen, so they stay as they are shipped."""
    weights = WEIGHTS._replace(nearness=_fit_nearness(examples, dropped))
    return weights._replace(stance=_fit_stance(examples, weights, dropped))


def leaving_out(examples: Sequence[Example], dropped: Collection[str] = ()) -> WeightsFor:
    """Give each log the weights that the other logs lead to. With no other log, there is nothing to leave out."""
    fitted_logs = {each.log for each in examples}

    @cache
    def without(log: str | None) -> Weights:
        return fit_weights([each for each in examples if each.log != log] or examples, dropped)

    return lambda log: without(log if log in fitted_logs else None)


def _right_claims(example: Example) -> list[bool]:
    """Any claim of a target is right, unless the label's line picks some out."""
    request = example.request
    in_target = [example.is_target(match) for match in example.matches]
    if request.kind != "rejected-option" or request.line is None:
        return in_target
    near_line = [abs(match.claim.line - request.line) <= LINE_SLACK for match in example.matches]
    on_line = [inside and near for inside, near in zip(in_target, near_line, strict=True)]
    return on_line if any(on_line) else in_target


def _fit_nearness(examples: Sequence[Example], dropped: Collection[str]) -> Signals:
    """Make the right claims' share of each request's softmax large. scikit-learn has no model for such a choice."""
    found = [(each, right) for each in examples if each.request.targets and any(right := _right_claims(each))]
    matches = [match for example, _ in found for match in example.matches]
    names = [name for name in matches[0].nearness if name not in dropped]
    signals = np.array([[match.nearness[name] for name in names] for match in matches])
    is_right = np.concatenate([right for _, right in found])
    sizes = [len(right) for _, right in found]
    starts = np.cumsum([0, *sizes[:-1]])
    request_of = np.repeat(np.arange(len(sizes)), sizes)

    def loss_and_gradient(weights: Any) -> tuple[float, Any]:
        logits = signals @ weights
        odds = np.exp(logits - np.maximum.reduceat(logits, starts)[request_of])
        all_odds = np.add.reduceat(odds, starts)
        right_odds = np.add.reduceat(odds * is_right, starts) + 1e-300
        loss = np.log(all_odds / right_odds).sum()
        excess_share = odds / all_odds[request_of] - odds * is_right / right_odds[request_of]
        penalty = _NEARNESS_PENALTY * weights
        return loss + penalty @ weights, signals.T @ excess_share + 2 * penalty

    best = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"ftol": 1e-7})
    return _rounded(names, best.x)


def _fit_stance(examples: Sequence[Example], weights: Weights, dropped: Collection[str]) -> Signals:
    """Foretell, for each of a request's nearest records, whether it is one that rules against the request."""
    rows, labels, worths = [], [], []
    for example in examples:
        for near, side in nearest_sides(example, weights, _JUDGED_PER_EXAMPLE):
            rows.append(side.signals)
            labels.append(example.is_target(near.match))
            worths.append(example.worth)
    names = [name for name in rows[0] if name != "base" and name not in dropped]
    table = [[row[name] for name in names] for row in rows]
    model = LogisticRegression(solver="newton-cholesky").fit(table, labels, sample_weight=worths)
    return _rounded(["base", *names], [*model.intercept_, *model.coef_[0]])


def _rounded(names: list[str], weights: Any) -> Signals:
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}
