"""Asking a model through files, for one that no command can reach."""

import hashlib
from pathlib import Path


class UnansweredError(Exception):
    """The prompt has been written, and awaits its answer."""


class FileExchange:
    """Writes NAME.prompt.txt and reads NAME.answer.txt. A name is a hash of the prompt, so it gives no label away."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def __call__(self, prompt: str) -> str:
        name = hashlib.sha256(prompt.encode()).hexdigest()[:10]
        (self._folder / f"{name}.prompt.txt").write_text(prompt, "utf-8")
        answer = self._folder / f"{name}.answer.txt"
        if not answer.exists():
            raise UnansweredError(name)
        return answer.read_text("utf-8")
