"""Time calls to one `Scout`. A script: `[[name, method, argument], ...]` in, and `[[name, seconds], ...]` out."""

import json
import sys
import time

from adrscout import Scout


def main() -> None:
    scout, times = Scout(), []
    for name, method, argument in json.load(sys.stdin):
        if hasattr(scout, method):
            start = time.perf_counter()
            getattr(scout, method)(*([] if argument is None else [argument]))
            times.append([name, time.perf_counter() - start])
    json.dump(times, sys.stdout)


if __name__ == "__main__":
    main()
