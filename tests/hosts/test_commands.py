"""What the agent can ask for in each real host, and a host as the judge."""

import json
import re
import shlex

import pytest

from tests.hosts.rig.model import text_of, tools_of
from tests.hosts.rig.sample import BRIEF, CARD, CHORE, REQUEST
from tests.hosts.rig.wire import Reply


def only(*names):
    return pytest.mark.parametrize("bench", names, indirect=True)


def test_the_skill_loads_and_its_commands_run_unasked(bench, seen):
    host = bench.driver
    bench.install()
    check = host.shell(f"adrscout check - --term YAML <<'REQUEST'\n{REQUEST}\nREQUEST")
    first, loaded, checked, briefed = bench.talk(CHORE, host.skill, check, host.shell("adrscout brief"))
    assert host.skill_listing in first
    assert "Choose 4-8 terms" in loaded
    assert CARD in checked and CARD not in loaded
    assert briefed.count(BRIEF) > checked.count(BRIEF)
    seen("The skill")


def test_mcp(bench, seen):
    bench.driver.add_mcp(bench.home)
    before, after = bench.talk(CHORE, bench.driver.mcp_check(REQUEST))
    assert "波括弧" in after and "波括弧" not in before
    seen("MCP")


@only("claude")
@pytest.mark.parametrize("command", ["adrscout check x --judge", "adrscout check x --jud", "adrscout site out.html"])
def test_claude_still_asks_before_a_command_that_runs_or_writes(bench, command):
    bench.install()
    bench.environment["ADRSCOUT_JUDGE_COMMAND"] = "pnpm judge"
    bench.talk(CHORE, bench.driver.shell(command))
    assert re.search("approval|permission", text_of(bench.model.requests[-1][1]["messages"][2:]))
    assert not (bench.repo / "installed").exists() and not (bench.repo / "out.html").exists()


@only("codex")
def test_codexs_sandbox_reads_the_index_that_it_cannot_write(bench):
    bench.install()
    script = """
        touch ~/.cache/adrscout/probe 2>/dev/null; echo touch=$?
        PYTHONPROFILEIMPORTTIME=1 adrscout check Jest 2>imports; echo parsers=$(grep -c adrscout.reading.reader imports)
    """
    _, after = bench.talk(CHORE, bench.driver.shell(script))
    assert "touch=1" in after and "46 records searched" in after and "parsers=0" in after


# Codex cannot drop these. Its scripts have no files or network, it loads no MCP server, and its sandbox is read-only.
LEFT_IN_CODEX = {"exec", "wait", "sleep", "request_user_input_async", "send_message_to_user_async", "clock__curr_time"}
LEFT_IN_CODEX |= {"apply_patch", "list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"}


@only("claude", "codex")
def test_the_documented_judge_command_works_and_has_no_tool_to_misuse(bench, project_root):
    page = (project_root / "docs" / "judge.md").read_text("utf-8")
    _, *arguments = shlex.split(re.search(rf"(?m)^\| .* \| `({bench.driver.name} .*)` \|$", page)[1])
    if bench.driver.name == "codex":  # it is told to ignore the settings that point it at the mock
        provider = f'{{name="mock", base_url="{bench.model.url}/v1", wire_api="responses"}}'
        arguments[1:1] = ["-c", "model_provider=mock", "-c", f"model_providers.mock={provider}"]
    bench.environment["ADRSCOUT_JUDGE_COMMAND"] = shlex.join([bench.driver.program(), *arguments])
    bench.model.only_reply = Reply(text='{"conflicts": [1], "related": []}')
    report = json.loads(bench.call("adrscout", "check", "Speed up vitest", "--judge", "--json"))
    assert (report["verdict"], report["judged_by"]) == ("conflict", "model")
    tools = [tool for _, body in bench.model.requests for tool in tools_of(body)]
    names = {tool.get("name") for tool in tools}.union(re.findall(r"declare const tools: \{ (\w+)", text_of(tools)))
    assert names <= (LEFT_IN_CODEX if bench.driver.name == "codex" else set())
