"""`adrscout hook`."""

import argparse
import json
import sys

from adrscout.agents.hook.answer import answer
from adrscout.cli.terminal import say, warn
from adrscout.scout import Scout

EXAMPLE = """echo '{"hook_event_name": "UserPromptSubmit", "prompt": "Move the queue to Redis"}' | adrscout hook"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--log-path", action="store_true", help="print where `hook_log = true` writes, and stop")


def run(arguments: argparse.Namespace) -> int:
    if arguments.log_path:
        from adrscout.agents.hook.journal import journal_path

        say(journal_path(Scout().root))
        return 0
    try:
        payload = json.loads(sys.stdin.buffer.read())
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        warn("standard input is not a hook event, which is one JSON object; nothing was checked")
    elif output := answer(payload):
        sys.stdout.write(json.dumps(output) + "\n")  # ASCII, so that no console encoding can spoil it
    return 0
