import pytest

REQUEST = "YAMLインデント構文"
REJECTED = "conflict docs/adr/0012-yaml-indent-syntax-cancelled.md:14"
GOVERNS = "governs docs/adr/0021-forward-only-migrations.md:16"
DESIGN = f"# {REQUEST}\n\n{REQUEST}に移行する。\n"
PATCH = f"*** Begin Patch\n*** Add File: docs/design.md\n+{REQUEST}に移行する。\n*** End Patch\n"


@pytest.mark.parametrize(
    ("event", "tool", "given"),
    [
        ("PreToolUse", "ExitPlanMode", {"plan": DESIGN, "planFilePath": "/elsewhere/plan.md"}),
        ("PreToolUse", "Agent", {"prompt": REQUEST, "description": "syntax", "subagent_type": "Plan"}),
        ("PreToolUse", "Write", {"file_path": "/elsewhere/plan.md", "content": DESIGN}),
        ("PreToolUse", "Edit", {"file_path": "docs/design.md", "old_string": "TBD", "new_string": DESIGN}),
        ("PreToolUse", "MultiEdit", {"file_path": "design.rst", "edits": [{"old_string": "", "new_string": REQUEST}]}),
        ("PreToolUse", "Bash", {"command": f"mkdir -p d && cat > d/design.md <<'EOF'\n{DESIGN}EOF\n"}),
        ("PostToolUse", "apply_patch", {"command": PATCH}),
        ("PostToolUse", "Bash", {"command": f"apply_patch <<'EOF'\n{PATCH}EOF"}),
        ("PostToolUse", "update_plan", {"plan": [{"step": REQUEST, "status": "pending"}]}),
        ("PostToolUse", "spawn_agent", {"message": REQUEST}),
        ("AfterTool", "write_file", {"file_path": "design.md", "content": DESIGN}),
        ("AfterTool", "invoke_agent", {"agent_name": "generalist", "prompt": REQUEST}),
    ],
)
def test_plans_tasks_and_designs_are_checked(chat, event, tool, given):
    output = chat.send(event, tool_name=tool, tool_input=given)
    context = output["hookSpecificOutput"]["additionalContext"]
    assert set(output["hookSpecificOutput"]) <= {"hookEventName", "additionalContext", "updatedInput"}
    assert REJECTED in context


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("Read", {"file_path": "{root}/src/db/pool.ts"}),
        ("Write", {"file_path": "{root}/migrations/002.sql", "content": "select 1"}),
        ("Grep", {"pattern": "down", "path": "migrations"}),
        ("mcp__files__read", {"path": "src/db/pool.ts"}),
        ("apply_patch", {"command": "*** Begin Patch\n*** Delete File: src/db/old.ts\n*** End Patch"}),
        ("run_shell_command", {"command": "cat pool.ts", "dir_path": "src/db"}),
        ("PowerShell", {"command": "Get-Content src\\db\\pool.ts"}),
        ("Bash", {"command": "cd src && sed -n '1,40p' db/pool.ts | head"}),
        ("Bash", {"command": "grep -rn down migrations"}),
        ("Bash", {"command": "wc -l src/*/*.ts"}),
    ],
)
def test_touching_a_path_delivers_its_decision_once(chat, sample_repo, tool, given):
    given = {key: value.format(root=sample_repo) for key, value in given.items()}
    assert f"{GOVERNS}\n| ADR-0021 Schema migrations only go forward" in chat.tool(tool, given)
    assert chat.tool(tool, given) == ""


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("Write", {"file_path": "src/parser.ts", "content": DESIGN}),
        ("Write", {"file_path": "CHANGELOG.md", "content": DESIGN}),
        ("Edit", {"file_path": "a.md", "old_string": f"{REQUEST}\nthank", "new_string": f"{REQUEST}\nthanks"}),
        ("Read", {"file_path": "/elsewhere/src/db/pool.ts"}),
        ("Bash", {"command": "grep migrations package.json"}),
        ("Bash", {"command": "git commit -m 'src/db/pool.ts is tidier'"}),
        ("WebFetch", {"url": "https://example.invalid", "prompt": REQUEST}),
        ("Bash", "cat src/db/pool.ts"),
    ],
)
def test_other_calls_get_silence(chat, tool, given):
    assert chat.send("PreToolUse", tool_name=tool, tool_input=given) == {}


def test_an_event_that_cannot_carry_context_uses_nothing_up(chat):
    assert chat.tool("read_file", {"file_path": "src/db/pool.ts"}, event="BeforeTool") == ""
    assert GOVERNS in chat.tool("read_file", {"file_path": "src/db/pool.ts"}, event="AfterTool")


def test_the_command_is_never_run(small_log, repo_chat, snapshot):
    before = snapshot()
    assert GOVERNS in repo_chat.tool("Bash", {"command": 'touch a; echo "$(touch b)" `touch c` > src/db/d'})
    assert snapshot() == before


def scoped(number, status="accepted", scope='paths: ["src/**"]'):
    return f"---\nstatus: {status}\n{scope}\n---\n# Choice {number}\n\n## Decision\n\nWe use tool {number}.\n"


@pytest.mark.parametrize("status", ["superseded", "rejected", "withdrawn", "proposed"])
def test_file_assumptions_govern_and_records_that_were_not_adopted_do_not(repo_chat, write, status):
    write("docs/adr/0001-a.md", scoped(1, scope='assumptions:\n  - "file: src/a.py"'))
    write("docs/adr/0002-b.md", scoped(2, status=status))
    context = repo_chat.tool("Read", {"file_path": "src/a.py"})
    assert "governs docs/adr/0001-a.md" in context
    assert "0002" not in context


def test_what_did_not_fit_comes_with_the_next_touch(repo_chat, write):
    for number in range(1, 6):
        write(f"docs/adr/000{number}-a.md", scoped(number))
    first, second, third = (repo_chat.tool("Read", {"file_path": "src/a.py"}) for _ in range(3))
    assert [each.count("\ngoverns ") for each in (first, second, third)] == [3, 2, 0]
    assert "2 more did not fit" in first


def test_from_a_package_with_its_own_settings_the_rest_of_the_repository_is_still_governed(small_log, repo_chat, write):
    package = write("web/.adrscout.toml", "hook_log = true").parent
    context = repo_chat.tool("Read", {"file_path": "../src/db/pool.ts"}, cwd=str(package))
    assert GOVERNS.replace(" ", " ../") in context


@pytest.fixture
def rules(small_log, write):
    write(".adrscout.toml", 'rule_dirs = ["rules"]')
    write(
        "rules/api.md",
        '\ufeff---\r\npaths:\r\n  - "api/**/*.{ts,js}"\r\n---\r\n- Validate.\r\n  - Always.\r\n'.encode(),
    )
    write("rules/always.md", "Be kind.\n")


def test_rule_files_are_delivered_by_path_and_follow_edits(rules, repo_chat, write):
    assert repo_chat.tool("Bash", {"command": "cat web/a.ts"}) == ""
    context = repo_chat.tool("Bash", {"command": "cat api/v1/a.ts"})
    assert "\nrule rules/api.md\n| - Validate.\n|   - Always.\nWhere" in context
    write("rules/always.md", "---\nglobs: web/*.ts, web/*.js\n---\nBe kinder.\n")
    assert "| Be kinder." in repo_chat.tool("Bash", {"command": "cat web/a.ts"})


@pytest.mark.parametrize("way_out", ["setting", "link"])
def test_rules_never_come_from_outside_the_repository(rules, repo, repo_chat, write, way_out):
    secret = write("../outside/secret.md", "---\npaths: ['**']\n---\nhunter2\n")
    if way_out == "setting":
        write(".adrscout.toml", 'rule_dirs = ["../outside"]')
    else:
        (repo / "rules" / "link.md").symlink_to(secret)
    output = repo_chat.send("PreToolUse", tool_name="Read", tool_input={"file_path": "src/db/a.ts"})
    assert "the repository" in output["systemMessage"]
    assert GOVERNS in output["hookSpecificOutput"]["additionalContext"]
    assert "hunter2" not in str(output)
