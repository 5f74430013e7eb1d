REQUEST = "YAMLインデント構文"
CARD = "conflict docs/adr/0012-yaml-indent-syntax-cancelled.md:14"
GOVERNS = "governs docs/adr/0021-forward-only-migrations.md"


def test_claudes_subagent_gets_the_shortlist_in_its_task_though_the_parent_has_had_it(chat):
    assert CARD in chat.prompt(REQUEST)
    given = {"description": "Syntax", "prompt": REQUEST}
    output = chat.send("PreToolUse", tool_name="Agent", tool_input=given)["hookSpecificOutput"]
    assert list(output) == ["hookEventName", "updatedInput"]
    assert output["updatedInput"]["description"] == "Syntax"
    assert output["updatedInput"]["prompt"].startswith(f"{REQUEST}\n\n<adrscout>")
    assert CARD in output["updatedInput"]["prompt"]
    assert chat.send("PreToolUse", tool_name="Agent", tool_input=output["updatedInput"]) == {}


def test_codexs_subagents_get_their_shortlists_as_they_start(chat):
    chat.host = "codex"
    for task in ("thanks", REQUEST):
        assert "updatedInput" not in str(
            chat.send("PreToolUse", tool_name="collaborationspawn_agent", tool_input={"message": task})
        )
    assert chat.send("SubagentStart", agent_id="one") == chat.send("SubagentStart", agent_id="one") == {}
    assert CARD in str(chat.send("SubagentStart", agent_id="two"))
    assert chat.prompt(REQUEST, agent_id="two") == ""


def test_geminis_subagent_does_not_use_up_what_its_parent_is_to_hear(chat):
    task, read = {"agent_name": "generalist", "prompt": REQUEST}, {"file_path": "src/db/pool.ts"}
    changed = chat.send("BeforeTool", tool_name="invoke_agent", tool_input=task)["hookSpecificOutput"]["tool_input"]
    assert CARD in changed["prompt"]
    assert GOVERNS in chat.tool("read_file", read, "AfterTool")
    assert CARD in chat.tool("invoke_agent", changed, "AfterTool")
    assert GOVERNS in chat.tool("read_file", read, "AfterTool")
