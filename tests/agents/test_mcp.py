import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from adrscout import Scout
from adrscout.agents.mcp.results import MOST_BYTES

REQUEST = "YAMLインデント構文"
TOOLS = ["check", "check_diff", "check_command", "search", "governs", "show", "brief", "list", "lint"]
DIFF = "--- a/jest.config.js\n+++ b/jest.config.js\n@@ -0,0 +1 @@\n+import prisma from 'prisma'\n"
CALLS = {
    "diff": ("check_diff", {"diff": DIFF}),
    "no diff": ("check_diff", {"diff": "hello"}),
    "command": ("check_command", {"command": "pnpm add prisma"}),
    "search": ("search", {"query": "task queue", "limit": 2}),
    "governs": ("governs", {"paths": ["src/db/pool.ts"]}),
    "brief": ("brief", {"budget": 1000}),
    "lint": ("lint", {}),
    "revisit": ("lint", {"revisit": True}),
    "long page": ("list", {"limit": 500}),
    "check": ("check", {"request": REQUEST, "terms": ["indent"], "limit": 2}),
    "empty": ("check", {"request": " "}),
    "digest": ("show", {"record": "12"}),
    "whole": ("show", {"record": "12", "digest": False}),
    "no record": ("show", {"record": "src/db/pool.ts"}),
    "page": ("list", {"offset": 1, "limit": 2}),
    "withdrawn": ("list", {"status": "withdrawn"}),
}


@pytest.fixture(scope="module")
def served(sample_repo):
    """The results of one session with the SDK's client, over stdio."""
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "adrscout", "mcp"], cwd=sample_repo, env=dict(os.environ)
    )

    async def talk():
        async with Client(server) as client:
            results = {name: await client.call_tool(*call) for name, call in CALLS.items()}
            return results | {"tools": (await client.list_tools()).tools}

    return asyncio.run(talk())


@pytest.fixture
def scout(sample_repo, monkeypatch):
    monkeypatch.chdir(sample_repo)
    return Scout()


def test_the_tools_are_read_only_and_typed(served):
    assert [tool.name for tool in served["tools"]] == TOOLS
    assert all(tool.annotations.read_only_hint and tool.output_schema["properties"] for tool in served["tools"])


def test_check_answers_as_the_library_does(served, scout):
    assert served["check"].structured_content == scout.check(REQUEST, ["indent"], 2).to_dict()
    assert served["check"].structured_content["verdict"] == "conflict"


def test_show_gives_the_digest_by_default(served, scout):
    assert served["digest"].structured_content == {"text": scout.show("12", digest=True)}
    assert served["whole"].structured_content == {"text": scout.show("12")}


def test_list_pages_and_filters(served, scout):
    records = scout.list().to_dict()["records"]
    assert served["page"].structured_content == {
        "records": records[1:3],
        "total": len(records),
        "next_offset": 3,
        "skipped": [],
    }
    assert {each["status"] for each in served["withdrawn"].structured_content["records"]} == {"withdrawn"}


@pytest.mark.parametrize(
    ("name", "message"), [("empty", "the request is empty"), ("no record", "no record `src/db"), ("no diff", "diff")]
)
def test_failures_are_errors_that_say_why(served, name, message):
    assert served[name].is_error
    assert message in served[name].content[0].text


def test_changes_are_checked_as_the_library_does(served, scout):
    assert served["diff"].structured_content == scout.check_diff(DIFF).to_dict()
    assert served["command"].structured_content == scout.check_command("pnpm add prisma").to_dict()
    assert served["command"].structured_content["findings"][0]["change"]["text"] == "pnpm add prisma"


def test_search_and_governs_give_the_librarys_records(served, scout):
    assert served["search"].structured_content == scout.search("task queue", 2).to_dict()
    assert served["governs"].structured_content["records"] == scout.governing("src/db/pool.ts").to_dict()["records"]
    assert served["governs"].structured_content["records"]


def test_the_brief_is_budgeted_in_bytes(served):
    brief = served["brief"].structured_content
    assert 800 < len(brief["text"].encode()) <= 1000
    assert f"\n{brief['omitted']} more left out" in brief["text"]


def test_a_page_stays_under_the_hosts_caps_and_says_where_to_go_on(served):
    page = served["long page"].structured_content
    assert len(served["long page"].content[0].text.encode()) <= MOST_BYTES + 100
    assert 0 < len(page["records"]) == page["next_offset"] < page["total"]


def test_lint_and_revisit_name_the_expired_record(served):
    assert "0031" in served["lint"].structured_content["text"]
    assert "0031" in served["revisit"].structured_content["text"].partition("\n")[0]
