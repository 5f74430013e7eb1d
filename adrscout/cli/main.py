"""The `adrscout` process: its streams and its exit status. The hook starts here on every event, so import little."""

import atexit
import gc
import os
import sys

from adrscout.cli import streams


def main(argv: list[str]) -> int:
    if argv[:1] == ["hook"]:
        from adrscout.cli.commands import hook

        return hook.main(argv[1:])
    from adrscout.cli.dispatch import dispatch

    return dispatch(argv)


def _warn(text: str) -> None:
    from adrscout.cli.terminal import warn

    warn(text)


def run() -> None:
    gc.set_threshold(50_000)  # start-up and indexing make many objects and few cycles
    streams.prepare()
    status: int | None = None

    @atexit.register  # before any other handler is, so that it runs after them all
    def leave_at_once() -> None:
        """All output is flushed as it is written, and taking every module apart would only delay the exit."""
        if status is not None:
            os._exit(status)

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
    sys.exit(status)
