import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters

from adrscout import Scout

REQUEST = "YAMLインデント構文"
CALLS = {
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
    assert [tool.name for tool in served["tools"]] == ["check", "show", "list"]
    assert all(tool.annotations.read_only_hint and tool.output_schema["properties"] for tool in served["tools"])


def test_check_answers_as_the_library_does(served, scout):
    assert served["check"].structured_content == scout.check(REQUEST, ["indent"], 2).to_dict()
    assert served["check"].structured_content["verdict"] == "conflict"


def test_show_gives_the_digest_by_default(served, scout):
    assert served["digest"].structured_content == {"text": scout.show("12", digest=True)}
    assert served["whole"].structured_content == {"text": scout.show("12")}


def test_list_pages_and_filters(served, scout):
    records = scout.list().to_dict()["records"]
    assert served["page"].structured_content == {"records": records[1:3], "total": len(records), "skipped": []}
    assert {each["status"] for each in served["withdrawn"].structured_content["records"]} == {"withdrawn"}


@pytest.mark.parametrize(("name", "message"), [("empty", "the request is empty"), ("no record", "no record `src/db")])
def test_failures_are_errors_that_say_why(served, name, message):
    assert served[name].is_error
    assert message in served[name].content[0].text
