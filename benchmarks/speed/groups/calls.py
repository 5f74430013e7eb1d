"""Calls into a process that is already running: a Python program's, and the MCP server."""

import asyncio
import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters

from adrscout import AdrscoutError
from benchmarks.speed import inputs, scripts
from benchmarks.speed.bench import Bench, Timed
from benchmarks.speed.release import Release
from benchmarks.speed.timing import Sample

_Times = list[tuple[str, float]]


def _side_by_side(bench: Bench, measure: Callable[[Release], _Times]) -> Iterator[Timed]:
    ours = _by_name(measure(bench.ours))
    theirs = _by_name(measure(bench.theirs) if bench.theirs else [])
    return (Timed(name, samples, theirs[name]) for name, samples in ours.items())


def _by_name(times: _Times) -> dict[str, list[Sample]]:
    samples = defaultdict(list)
    for name, seconds in times:
        samples[name].append(Sample(seconds))
    return samples


def python(bench: Bench) -> Iterator[Timed]:
    calls: list[tuple[str, str | None]] = []
    for number in range(bench.rounds):
        calls += [("check", bench.request(number)), ("search", bench.request(number)), ("brief", None)]
        calls += [("governing", "src/main.py"), ("check_command", inputs.INSTALL_COMMAND)]
    calls += [("check_diff", inputs.large_diff(bench.seed)), ("list", None)] * bench.few_rounds
    orders = json.dumps([(f"Python, {method}", method, argument) for method, argument in calls])

    def measure(release: Release) -> _Times:
        command = [release.python, "-P", str(Path(scripts.__file__).with_name("library.py"))]
        done = subprocess.run(command, input=orders, cwd=release.root, env=release.env, capture_output=True, text=True)
        if done.returncode:
            raise AdrscoutError(f"a call from Python failed: {done.stderr[-500:]}")
        return list(json.loads(done.stdout))

    return _side_by_side(bench, measure)


def mcp(bench: Bench) -> Iterator[Timed]:
    calls: list[tuple[str, dict[str, Any]]] = []
    for number in range(bench.rounds):
        calls += [("check", {"request": bench.request(number)}), ("search", {"query": bench.request(number)})]
        calls += [("brief", {}), ("governs", {"paths": ["src/main.py"]})]
    calls += [("show", {"record": f"{bench.record.path}:{bench.record.line}"}), ("list", {})] * bench.few_rounds
    return _side_by_side(bench, lambda release: asyncio.run(_talk(release, calls)))


async def _talk(release: Release, calls: list[tuple[str, dict[str, Any]]]) -> _Times:
    server = StdioServerParameters(command=release.script, args=["mcp"], cwd=release.root, env=release.env)
    failures = []
    start = time.perf_counter()
    async with Client(server) as client:
        offered = {tool.name for tool in (await client.list_tools()).tools}
        times = [("MCP, start and handshake", time.perf_counter() - start)]
        for tool, arguments in calls:
            if tool in offered:
                start = time.perf_counter()
                result = await client.call_tool(tool, arguments)
                times.append((f"MCP, {tool}", time.perf_counter() - start))
                failures += [f"MCP {tool} failed: {result.content}"] if result.is_error else []
    if failures:  # raised out here, or the client would wrap it in a group of exceptions
        raise AdrscoutError(failures[0])
    return times
