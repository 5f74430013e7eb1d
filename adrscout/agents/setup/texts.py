"""The standing rule and the skill."""

from importlib.resources import files

from adrscout.agents.practice import ON_CONFLICT

_FORKED = (
    "\nYou run apart from the conversation and cannot reach the user, so end with a report that says what the"
    " caller is to do. The request:\n\n$ARGUMENTS\n"
)
# The front matter and preface of each mode. Only `auto` keeps to the Agent Skills specification.
SKILL_MODES = {
    "auto": ("", ""),
    "manual": ("disable-model-invocation: true\n", ""),
    "fork": ('context: fork\nargument-hint: "the request, in full"\n', _FORKED),
}


def rule_text(on_conflict: str) -> str:
    """Plain ASCII, so that it can join a file in any encoding that extends ASCII."""
    return (
        "Before you design or change how this project works, pass the request to `adrscout check -` on standard input"
        " (if that command is installed), and where it goes against a recorded decision,"
        f" {ON_CONFLICT[on_conflict]}.\n"
    )


def skill_text(on_conflict: str, mode: str = "auto") -> str:
    fields, preface = SKILL_MODES[mode]
    template = files("adrscout.agents.setup").joinpath("skill.md").read_text(encoding="utf-8")
    return template.format(fields=fields, preface=preface, on_conflict=ON_CONFLICT[on_conflict])
