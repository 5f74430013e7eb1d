import pytest

JEST = "conflict docs/adr/0007-vitest.md"
INSTALL = {"command": "pnpm add -D jest"}
MANIFEST = '{\n  "name": "a",\n  "devDependencies": {\n    "vitest": "^3"\n  }\n}\n'
OLD, NEW = '"vitest": "^3"', '"jest": "^30",\n    "vitest": "^3"'
PATCH = f"""*** Begin Patch
*** Update File: package.json
@@
   "devDependencies": {{
+    "jest": "^30",
     {OLD}
*** End Patch"""


@pytest.fixture
def project(small_log, write):
    write("package.json", MANIFEST)


@pytest.fixture
def stops(project, write):
    write(".adrscout.toml", 'on_conflict = "stop"')


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("Bash", INSTALL),
        ("bash", {"command": "npm i jest", "workdir": "my web"}),
        ("Write", {"file_path": "package.json", "content": MANIFEST.replace(OLD, NEW)}),
        ("Write", {"path": "a.test.ts", "file_text": 'import { fn } from "jest"\n'}),
        ("Edit", {"file_path": "package.json", "old_string": OLD, "new_string": NEW}),
        ("Edit", {"path": "package.json", "old_str": OLD, "new_str": NEW}),
        ("edit", {"filePath": "package.json", "oldString": OLD, "newString": NEW}),
        ("MultiEdit", {"file_path": "package.json", "edits": [{"old_string": OLD, "new_string": NEW}]}),
        ("apply_patch", {"command": PATCH}),
        ("apply_patch", {"patchText": PATCH}),
        ("Edit", PATCH),
    ],
)
def test_by_default_a_rejected_name_is_told_once_and_nothing_is_decided(project, repo_chat, tool, given):
    output = repo_chat.send("PreToolUse", tool_name=tool, tool_input=given)
    assert list(output["hookSpecificOutput"]) == ["hookEventName", "additionalContext"]
    assert JEST in output["hookSpecificOutput"]["additionalContext"]
    assert repo_chat.tool(tool, given) == ""


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("Bash", {"command": "pnpm add -D vitest"}),
        ("Bash", {"command": "pnpm remove jest"}),
        ("Edit", {"file_path": "package.json", "old_string": "^3", "new_string": "^4"}),
        ("Write", {"file_path": "/elsewhere/package.json", "content": MANIFEST.replace(OLD, NEW)}),
    ],
)
def test_a_change_that_keeps_to_the_decision_is_never_stopped(stops, repo_chat, tool, given):
    assert JEST not in str(repo_chat.send("PreToolUse", tool_name=tool, tool_input=given))


@pytest.mark.parametrize(
    ("host", "event", "denial"),
    [
        ("claude", "PreToolUse", "'permissionDecision': 'deny'"),
        ("codex", "PreToolUse", "'permissionDecision': 'deny'"),
        ("copilot", "PreToolUse", "{'permissionDecision': 'deny'"),
        ("gemini", "BeforeTool", "{'decision': 'deny'"),
        ("cursor", "preToolUse", "{'permission': 'deny'"),
        ("opencode", "PreToolUse", "{'denial': "),
    ],
)
def test_stop_denies_once_even_if_the_prompt_was_told(stops, repo_chat, host, event, denial):
    repo_chat.host = host
    assert "deny" not in str(repo_chat.send("UserPromptSubmit", prompt="Switch the tests from vitest to Jest"))
    first, again = (str(repo_chat.send(event, tool_name="Bash", tool_input=INSTALL)) for _ in range(2))
    assert denial in first and JEST in first
    assert again == "{}"
    assert denial in str(repo_chat.send(event, tool_name="Bash", tool_input={"command": "pnpm add mocha"}))


@pytest.mark.parametrize(("event", "fields"), [("PreToolUse", {"session_id": ""}), ("PostToolUse", {})])
def test_stop_only_informs_where_a_denial_would_be_for_ever_or_too_late(stops, repo_chat, event, fields):
    assert JEST in repo_chat.tool("Bash", INSTALL, event, **fields)


def test_gemini_hears_after_the_tool_what_was_found_before_it(project, repo_chat, write):
    assert repo_chat.tool("run_shell_command", INSTALL, "BeforeTool") == ""
    write("package.json", MANIFEST.replace(OLD, NEW))
    assert repo_chat.tool("run_shell_command", INSTALL, "AfterTool").count(JEST) == 1


def test_conflicts_that_did_not_fit_in_the_denial_come_when_the_call_is_repeated(sample_log, stops, repo_chat, write):
    for number in ("0008", "0013", "0027"):
        (record,) = sample_log.glob(f"{number}-*")
        write(f"docs/adr/{record.name}", record.read_bytes())
    install = {"command": "pnpm add jest bullmq prisma webpack"}
    denial = repo_chat.send("PreToolUse", tool_name="Bash", tool_input=install)["hookSpecificOutput"]
    assert denial["permissionDecisionReason"].count("\nconflict ") == 3
    assert repo_chat.tool("Bash", install).count("\nconflict ") == 1
