"""A judge that is a program of the user's choice. Only the environment can name it, never a repository's files."""

import contextlib
import math
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from typing import IO

from adrscout.errors import JudgeError
from adrscout.limits import MAX_REPLY_BYTES
from adrscout.text.prose import shorten

COMMAND_VARIABLE = "ADRSCOUT_JUDGE_COMMAND"
TIMEOUT_VARIABLE = "ADRSCOUT_JUDGE_TIMEOUT"
_DEFAULT_SECONDS = 120.0
_WATCH_SECONDS = 0.1


class CommandJudge:
    """Gives the prompt to a program on its standard input, and returns what the program prints."""

    def __init__(self, command: str, seconds: float = _DEFAULT_SECONDS) -> None:
        try:
            name, *arguments = shlex.split(command) or [""]
        except ValueError as error:
            raise JudgeError(f"the judge's command cannot be split into words: {error}") from error
        program = shutil.which(os.path.expanduser(name))
        if program is None:
            raise JudgeError(f"the judge's program `{name}` was not found, or is not executable")
        self._name = name
        self._words = [os.path.abspath(program), *arguments]
        self._seconds = seconds

    @classmethod
    def from_environment(cls) -> "CommandJudge":
        command = os.environ.get(COMMAND_VARIABLE, "")
        if not command.strip():
            raise JudgeError(f"--judge needs a command in {COMMAND_VARIABLE}, such as `llm --no-log`")
        given = os.environ.get(TIMEOUT_VARIABLE) or _DEFAULT_SECONDS
        with contextlib.suppress(ValueError):
            if 0 < float(given) < math.inf:
                return cls(command, float(given))
        raise JudgeError(f"{TIMEOUT_VARIABLE} must be a number of seconds above 0, not `{given}`")

    def __call__(self, prompt: str) -> str:
        # In an empty folder, an agent finds no project hook to fire. Files, unlike pipes, cannot fill up and block.
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as question,
            tempfile.TemporaryFile() as reply,
            tempfile.TemporaryFile() as complaints,
        ):
            question.write(prompt.encode())
            question.seek(0)
            process = subprocess.Popen(
                self._words,
                stdin=question,
                stdout=reply,
                stderr=complaints,
                cwd=folder,
                env=os.environ | {"PWD": folder},
                start_new_session=True,
            )
            try:
                status = self._wait(process, [reply, complaints])
            finally:
                _stop(process)
            if status:
                said = shorten((_text_of(complaints).strip() or _text_of(reply))[-200:])
                raise JudgeError(f"the judge `{self._name}` failed with status {status}" + (said and f": {said}"))
            return _text_of(reply)

    def _wait(self, process: "subprocess.Popen[bytes]", outputs: list[IO[bytes]]) -> int:
        deadline = time.monotonic() + self._seconds
        while True:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_WATCH_SECONDS)
            if any(os.fstat(output.fileno()).st_size > MAX_REPLY_BYTES for output in outputs):
                raise JudgeError(f"the judge `{self._name}` printed more than the limit of {MAX_REPLY_BYTES:,} bytes")
            if process.returncode is not None:
                return process.returncode
            if time.monotonic() > deadline:
                raise JudgeError(
                    f"the judge `{self._name}` timed out after {self._seconds:g} s; raise {TIMEOUT_VARIABLE}"
                )


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """Stop a program that is still running, with all that it started."""
    if process.poll() is None:
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()


def _text_of(output: IO[bytes]) -> str:
    output.seek(0)
    return output.read(MAX_REPLY_BYTES).decode(errors="replace")
