"""What an agent is to do about a conflict. The hook, the standing rule and the skill all say it in these words."""

_ASK = "confirm with the user before going on"

ON_CONFLICT: dict[str | None, str] = {
    "ask": _ASK,
    "stop": _ASK,
    "record": "state the conflict in the design's background, and continue",
    # A plugin, or a user's own set-up, serves repositories with different settings.
    None: f"follow the practice that adrscout's notes state, or else {_ASK}",
}

REOPENING = "A decision can be reopened: say what has changed, and write a record that supersedes it."
