"""The two ways of putting a log before a model."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from adrscout import JudgeError, Scout
from adrscout.judging.model.reply import read_choice
from adrscout.model import Ask

# An agent that was given the brief answers by id. Numbers in its place let one reader serve both methods.
_BRIEF_PROMPT = """\
You are a coding agent. At the start of the conversation you were told of this project's decisions:

{brief}

The user now asks:

{request}

Would carrying this out do something that a record turned down, or undo what a record decided? Following a decision, \
or only touching its topic, is no conflict. End with one JSON object of the numbers in brackets, the most direct \
first, with empty lists where there is nothing to name: {{"conflicts": [NUMBER, ...], "related": [NUMBER, ...]}}
"""


class Outcome(NamedTuple):
    conflicts: list[str]
    """The absolute paths of the records that were called conflicts, in order."""
    offered: list[str]
    characters: int


def by_judge(scout: Scout, request: str, ask: Ask) -> Outcome:
    prompts = []

    def noted(prompt: str) -> str:
        prompts.append(prompt)
        return ask(prompt)

    report = scout.check(request, judge=noted)
    conflicts = [os.path.abspath(each.path) for each in report.findings if each.relation == "conflict"]
    offered = [os.path.join(scout.root, path) for path in re.findall(r"(?m)^\[\d+\] (\S+)", prompts[0])]
    return Outcome(conflicts, offered, len(prompts[0]))


def by_brief(scout: Scout, request: str, ask: Ask) -> Outcome:
    brief = scout.brief()
    numbers = {entry.text: f"[{number}] " for number, entry in enumerate(brief.entries, 1)}
    numbered = "\n".join(numbers.get(line, "") + line for line in brief.text.split("\n"))
    offered = [os.path.abspath(entry.path) for entry in brief.entries]
    reply = ask(_BRIEF_PROMPT.format(brief=numbered, request=request))
    try:
        conflicts = [offered[number - 1] for number in read_choice(reply, len(offered)).conflicts]
    except JudgeError:  # an answer that names no record of the brief is a wrong alarm
        conflicts = ["no record"]
    return Outcome(conflicts, offered, len(brief.text))


METHODS: dict[str, Callable[[Scout, str, Ask], Outcome]] = {"judge": by_judge, "brief": by_brief}
