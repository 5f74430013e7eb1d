import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.agents.hosts import claude, cursor
from adrscout.agents.hosts.gemini import HOOKS
from adrscout.agents.setup import hook_settings
from adrscout.agents.setup.editing.json_text import parse
from adrscout.agents.setup.hook_settings import hook_command, remove_hooks

COMMAND = hook_command(HOOKS, "gemini", is_for_user=False)
add_hooks = partial(hook_settings.add_hooks, command=COMMAND)
OURS = {"type": "command", "command": COMMAND, "timeout": HOOKS.timeout}
THEIRS = {"type": "command", "command": "./lint // not a comment"}

VALUES = st.recursive(
    st.none() | st.integers() | st.text('"\\/*{}[],: 語\n'),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["a", "hooks"]), inner),
    max_leaves=5,
)
EVENTS = st.dictionaries(st.sampled_from([*HOOKS.events, "Stop"]), st.just([{"hooks": [THEIRS]}]), min_size=1)
SETTINGS = st.fixed_dictionaries({"first": VALUES}, optional={"hooks": EVENTS, "last": VALUES})


@given(SETTINGS, st.sampled_from([None, 2, 4, "\t"]), st.sampled_from(["\n", "\r\n"]), st.sampled_from(["", "\ufeff"]))
def test_adding_keeps_the_rest_and_removing_restores_every_byte(settings, indent, newline, mark):
    text = mark + (json.dumps(settings, indent=indent, ensure_ascii=False) + "\n").replace("\n", newline)
    added = add_hooks(text, HOOKS)
    events = settings.get("hooks", {})
    ours = {event: [*events.get(event, []), {"hooks": [OURS]}] for event in HOOKS.events}
    assert parse(added) == settings | {"hooks": events | ours}
    assert add_hooks(added, HOOKS) == added
    assert remove_hooks(added, HOOKS) == text


@pytest.mark.parametrize(
    "text",
    [
        '// top\n{\n  /* "hooks": { */\n  "url": "https://example.invalid" // why, }\n}\n',
        "{\n  // nothing yet\n}\n",
        '{\r\n  "hooks": {\r\n    "Stop": [] // later\r\n  }\r\n}',
        '{"a": 1.50, "a": "\\u8a9e"}',
    ],
)
def test_comments_and_spelling_survive(text):
    added = add_hooks(text, HOOKS)
    assert parse(added)["hooks"]["AfterTool"] == [{"hooks": [OURS]}]
    assert remove_hooks(added, HOOKS) == text


def test_only_our_handler_leaves_a_group_that_the_user_has_joined():
    text = json.dumps({"hooks": {"BeforeAgent": [{"hooks": [OURS, THEIRS]}]}})
    assert parse(remove_hooks(text, HOOKS)) == {"hooks": {"BeforeAgent": [{"hooks": [THEIRS]}]}}


def test_a_users_own_call_is_neither_doubled_nor_removed():
    text = json.dumps({"hooks": {each: [{"hooks": [{"command": "uvx adrscout hook"}]}] for each in HOOKS.events}})
    assert add_hooks(text, HOOKS) == remove_hooks(text, HOOKS) == text


def test_a_flat_file_keeps_its_version_while_it_has_other_hooks():
    text = json.dumps({"version": 1, "hooks": {"preToolUse": [THEIRS]}})
    added = add_hooks(text, cursor.HOST.hooks)
    assert [each["command"] for each in parse(added)["hooks"]["preToolUse"]] == [THEIRS["command"], COMMAND]
    assert remove_hooks(added, cursor.HOST.hooks) == text


def test_a_permission_that_the_user_gave_is_not_taken_away():
    text = json.dumps({"permissions": {"allow": ["Bash(adrscout check *)"]}})
    assert remove_hooks(text, claude.HOST.hooks) == text
