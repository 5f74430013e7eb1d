"""What an agent is to do about a conflict. The hook, the standing rule and the skill all say it in these words."""

ON_CONFLICT = {
    "ask": "confirm with the user before going on",
    "record": "state the conflict in the design's background, and continue",
}
