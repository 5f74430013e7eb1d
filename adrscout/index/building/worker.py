"""A process that parses its share of the files: orders on standard input, results on standard output."""

import gc
import json
import os
import queue
import sys
import threading

from adrscout.index.building.jobs import Job
from adrscout.index.building.pipe import encode_result, greeting
from adrscout.settings.project import Settings

_MOST_RESULTS_WAITING = 64


def main() -> None:
    gc.set_threshold(200_000)  # parsing makes many objects and few cycles
    settings, glossary, jobs = json.load(sys.stdin.buffer)
    from adrscout.index.building.parser import FileParser  # slow, so it comes after the parent has been heard out

    parser = FileParser(Settings(**settings), glossary)
    # A pipe holds only a result or two. The queue lets this process work on while the parent waits for another.
    results: queue.Queue[bytes] = queue.Queue(_MOST_RESULTS_WAITING)
    threading.Thread(target=_send, args=(results,), daemon=True).start()
    results.put(greeting())
    for parsed in parser.parse(map(Job._make, jobs)):
        results.put(encode_result(parsed))
    results.join()
    os._exit(0)  # freeing every object first would keep the parent waiting


def _send(results: "queue.Queue[bytes]") -> None:
    try:
        while True:
            sys.stdout.buffer.write(results.get())
            sys.stdout.buffer.flush()
            results.task_done()
    except OSError:  # the parent has gone
        os._exit(1)


if __name__ == "__main__":
    main()
