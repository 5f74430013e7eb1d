"""Letting a model overrule the rules, within bounds. It picks only numbers, so every quotation is a record's."""

from collections.abc import Sequence

from adrscout.errors import JudgeError
from adrscout.judging.judgement import Judgement
from adrscout.judging.model.prompt import write_prompt
from adrscout.judging.model.reply import read_choice
from adrscout.model import Ask, Relation
from adrscout.search.candidates import Candidates
from adrscout.search.hit import Hit


def judge_by_model(
    ask: Ask,
    kind: str,
    subject: str,
    candidates: Candidates,
    by_rules: Sequence[Judgement],
    limit: int,
) -> list[Judgement]:
    """Give the model's picks in its order, then the rest. What the rules are sure of stays among the first `limit`."""
    prompt, offered = write_prompt(kind, subject, candidates)
    # Some programs print the prompt before their answer, and the text under judgement may hold an answer of its own.
    choice = read_choice(_reply(ask, prompt).rpartition(prompt.strip())[2], len(offered))
    ruled = {each.hit.family: each for each in by_rules}
    picks: dict[str, Judgement] = {}
    chosen: list[tuple[Relation, list[int]]] = [("conflict", choice.conflicts), ("related", choice.related)]
    for relation, numbers in chosen:
        for hit in (offered[number - 1] for number in numbers):
            picks.setdefault(hit.family, _picked(hit, relation, ruled.get(hit.family)))
    sure = [family for family, each in ruled.items() if each.relation == "conflict"]
    for family in sure:
        doubted = ruled[family]._replace(relation="related", why="the rules see a conflict, and the judge does not")
        picks.setdefault(family, doubted)
    passed_over = [
        each._replace(relation="weak", why="the judge did not pick it")
        for family, each in ruled.items()
        if family not in picks
    ]
    return _keeping_in_sight(list(picks.values()), sure, limit) + passed_over


def _reply(ask: Ask, prompt: str) -> str:
    try:
        reply = ask(prompt)
    except JudgeError:
        raise
    except Exception as error:
        raise JudgeError(f"the judge failed: {error!r}") from error
    if not isinstance(reply, str):
        raise JudgeError(f"the judge must return text, not {type(reply).__name__}")
    return reply


def _picked(hit: Hit, relation: Relation, by_rules: Judgement | None) -> Judgement:
    judgement = by_rules or Judgement(hit, "weak", 0.0, "")
    if relation == "conflict" and judgement.hit.adopter:
        return judgement._replace(relation="lifted", why="the judge picked it, but a later record adopts it")
    return judgement._replace(relation=relation, why="the judge picked it")


def _keeping_in_sight(picks: list[Judgement], sure: list[str], limit: int) -> list[Judgement]:
    """A long list of picks must not push what the rules are sure of past the limit. The first pick keeps its place."""
    by_claim = sorted(range(len(picks)), key=lambda place: (place > 0, picks[place].hit.family not in sure))
    in_sight = set(by_claim[:limit])
    return [picks[place] for place in sorted(range(len(picks)), key=lambda place: place not in in_sight)]
