"""An installed adrscout, with a cache of its own."""

import json
import os
import shutil
import sys
import uuid
from pathlib import Path
from typing import Any

from benchmarks.speed import timing
from benchmarks.speed.timing import IsGood, Sample

OURS = Path(sys.executable).with_name("adrscout")
# An installed package has its bytecode; without it, every run would time the compiler too.
_NOT_INHERITED = ("GIT_", "ADRSCOUT_", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


class Release:
    """Runs the `adrscout` script of a virtual environment, in one repository."""

    def __init__(self, script: Path, root: Path, cache: Path) -> None:
        self.script = str(script.absolute())
        self.python = str(script.absolute().with_name("python"))
        self.root = root
        self.cache = cache
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        self.env["XDG_CACHE_HOME"] = str(cache)  # not ADRSCOUT_CACHE_DIR, which spares a call some work

    def run(self, *arguments: str, stdin: str = "", is_good: IsGood = timing.succeeded, cores: int = 0) -> Sample:
        return timing.process([self.script, *arguments], self.root, self.env, stdin, is_good, cores)

    def run_python(self, *arguments: str) -> Sample:
        return timing.process([self.python, "-P", *arguments], self.root, self.env)

    def check(self, request: str, cores: int = 0) -> Sample:
        return self.run("check", "--", request, cores=cores)

    def hook(self, **event: Any) -> Sample:
        # A new conversation each time, or the hook would spare itself what it has already said.
        payload = json.dumps({"session_id": uuid.uuid4().hex, "cwd": str(self.root), **event})
        return timing.process([self.script, "hook"], self.root, self.env, payload, _hook_answered)

    def forget_index(self) -> None:
        shutil.rmtree(self.cache, ignore_errors=True)


def _hook_answered(status: int, output: str) -> bool:
    """A hook always exits with 0, and tells of a failure in its output."""
    return status == 0 and '"systemMessage"' not in output and "nothing was checked" not in output


def ran_to_the_end(status: int, output: str) -> bool:
    """For a command that may object with status 1."""
    return status in (0, 1) and "Traceback (most" not in output
