"""The `adrscout` process: its streams and its exit status. The hook starts here on every event, so import little."""

import gc
import sys

from adrscout.cli import streams


def main(argv: list[str]) -> int:
    if argv[:1] == ["hook"]:
        from adrscout.cli import hook

        return hook.main(argv[1:])
    from adrscout.cli.commands import dispatch

    return dispatch(argv)


def _warn(text: str) -> None:
    from adrscout.cli.terminal import warn

    warn(text)


def run() -> None:
    gc.set_threshold(50_000)  # start-up and indexing make many objects and few cycles
    streams.prepare()
    try:
        status = main(sys.argv[1:])
    except OSError as error:
        _warn(str(error))
        status = 2
    except KeyboardInterrupt:
        status = 130
    except Exception as error:  # Python's own status for a crash is 1, which here means that a check objected
        sys.excepthook(type(error), error, error.__traceback__)
        status = 2
    gc.freeze()  # a last sweep of every module would only delay the exit
    sys.exit(status)
