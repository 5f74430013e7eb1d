"""`adrscout hook`."""

import argparse
import gc
import json
import sys

from adrscout.agents.hook.answer import answer
from adrscout.cli.cards import card_rows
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
    elif output := answer(payload, card_rows):
        sys.stdout.write(json.dumps(output) + "\n")  # ASCII, so that no console encoding can spoil it
    gc.freeze()  # the host waits for the exit, and a last sweep of every module would only delay it
    return 0
