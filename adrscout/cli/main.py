"""The `adrscout` process: its streams and its exit status. The hook starts here on every event, so import little."""

import gc
import sys

from adrscout.cli import streams


def main(argv: list[str]) -> int:
    if argv[:1] == ["hook"]:
        return _never_blocking(argv)
    from adrscout.cli.commands import dispatch

    return dispatch(argv)


def _never_blocking(argv: list[str]) -> int:
    """A host can take a hook's failure, argparse's status 2 above all, as an order to block the user's prompt."""
    try:
        from adrscout.cli.commands import dispatch

        dispatch(argv)
    except SystemExit:
        pass
    except Exception as error:
        _warn(f"nothing was checked: {error!r}")
    return 0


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
