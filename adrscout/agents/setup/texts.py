"""The standing rule, the skill, and the plugin for a host that has no hooks."""

from importlib.resources import files

from adrscout.agents.hosts.host import Host
from adrscout.agents.practice import ON_CONFLICT, REOPENING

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


def rule_text(on_conflict: str | None) -> str:
    """Plain ASCII, so that it can join a file in any encoding that extends ASCII."""
    return (
        "Before you design or change how this project works, check its decisions (if `adrscout` is installed).\n"
        "Read `adrscout brief` unless you have been shown it, and pass the request to `adrscout check -` on standard\n"
        "input, with a few `--term`s. Open a record that bears on the work with `adrscout show ID --digest`, and see\n"
        f"whether its reason still holds. Where the work goes against it, {ON_CONFLICT[on_conflict]}.\n"
        f"{REOPENING}\n"
    )


def skill_text(on_conflict: str | None, mode: str = "auto", fields: str = "") -> str:
    mode_fields, preface = SKILL_MODES[mode]
    template = files("adrscout.agents.setup").joinpath("skill.md").read_text(encoding="utf-8")
    return template.format(fields=mode_fields + fields, preface=preface, on_conflict=ON_CONFLICT[on_conflict])


def skill_mode_of(text: str) -> str:
    """Tell which mode a skill was written in."""
    lines = set(text.splitlines())
    return next((mode for mode, (fields, _) in SKILL_MODES.items() if lines & set(fields.splitlines())), "auto")


def plugin_text(host: Host, is_for_user: bool) -> str:
    """It ends by opening a comment, which the stamp then fills."""
    source = files("adrscout.agents.hosts").joinpath(f"{host.name}_plugin.js").read_text(encoding="utf-8")
    if is_for_user:
        source = source.replace(f'"--host", "{host.name}"', f'"--host", "{host.name}", "--user"')
    return f"{source}\n// "
