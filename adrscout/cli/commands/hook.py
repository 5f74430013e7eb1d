"""`adrscout hook`. It runs on every event of an agent, so an idle one loads almost nothing, not even argparse."""

import json
import sys

from adrscout.agents.hook.events.idle import is_idle
from adrscout.cli import streams

TYPE_CHECKING = False
if TYPE_CHECKING:
    import argparse

EXAMPLE = """echo '{"hook_event_name": "UserPromptSubmit", "prompt": "Move the queue to Redis"}' | adrscout hook"""


def main(argv: list[str]) -> int:
    """Take the arguments after `hook`. A host can read a failure as an order to block the user, so this never fails."""
    # cmd.exe does not end a command at `;`, and passes on the rest of what `install` wrote.
    options = argv[: argv.index(";")] if ";" in argv else argv
    flags = [each for each in options if each != "--user"]
    is_for_user = "--user" in options
    try:
        if not flags:
            _answer_event("", is_for_user)
        elif len(flags) == 2 and flags[0] == "--host":
            _answer_event(flags[1], is_for_user)
        else:
            from adrscout.cli.dispatch import dispatch

            dispatch(["hook", *options])
    except SystemExit:
        pass
    except Exception as error:
        _warn(f"nothing was checked: {error!r}")
    return 0


def configure(parser: "argparse.ArgumentParser") -> None:
    parser.add_argument("--host", default="", metavar="NAME", help="who calls (default: told from the event)")
    parser.add_argument("--user", action="store_true", help="be silent in a repository that has no log")
    parser.add_argument("--log-path", action="store_true", help="print where `hook_log = true` writes, and stop")


def run(arguments: "argparse.Namespace") -> int:
    if arguments.log_path:
        from adrscout.agents.hook.journal import journal_path
        from adrscout.scout import Scout

        streams.write(journal_path(Scout().root) + "\n")
    else:
        _answer_event(arguments.host, arguments.user)
    return 0


def _answer_event(host: str, is_for_user: bool) -> None:
    try:
        payload = json.loads(sys.stdin.buffer.read())
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        _warn("standard input is not a hook event, which is one JSON object; nothing was checked")
    elif not is_idle(payload):
        from adrscout.agents.hook.answer import answer

        if output := answer(payload, host, is_for_user):
            streams.write(json.dumps(output) + "\n")  # ASCII, so that no console encoding can spoil it


def _warn(text: str) -> None:
    from adrscout.cli.terminal import warn

    warn(text)
