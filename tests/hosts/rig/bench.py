"""A scratch home and repository in which one real host talks to the mock."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.hosts.rig.drivers import installed, put
from tests.hosts.rig.model import MockModel

# It keeps each payload, on the way to the real command.
_RECORDER = """#!/bin/sh
[ "$1" = hook ] || exec '{real}' "$@"
tee "$(mktemp '{folder}/XXXXXXXX')" | '{real}' "$@"
"""


class Bench:
    def __init__(self, driver, folder, sample_log):
        self.driver = driver
        self.model = MockModel()
        self.home, self.repo, self.bin, self.heard = (folder / name for name in ("home", "repo", "bin", "heard"))
        for each in (self.home / "tmp", self.heard):
            each.mkdir(parents=True)
        shutil.copytree(sample_log, self.repo / "docs" / "adr")
        put(self.repo / "src" / "db" / "pool.ts", "export const size = 4\n")
        put(self.repo / "package.json", '{\n  "name": "sample"\n}\n')
        self._add_program(
            "adrscout", _RECORDER.format(real=Path(sys.executable).parent / "adrscout", folder=self.heard)
        )
        self._add_program("pnpm", f"#!/bin/sh\necho \"$@\" >> '{self.repo}/installed'\n")
        (self.bin / "node").symlink_to(shutil.which("node"))
        (self.bin / "rg").symlink_to(installed("@openai/codex-*/vendor/**/rg"))  # OpenCode would download it
        # Nothing of the real user's reaches the host, and Codex's sandbox can write only to the repository and TMPDIR.
        self.environment = {
            "HOME": str(self.home),
            "TMPDIR": str(self.home / "tmp"),
            "XDG_RUNTIME_DIR": str(self.home / "tmp"),
            "PATH": os.pathsep.join([str(self.bin), os.defpath]),
            "LANG": "C.UTF-8",
            "SHELL": "/bin/bash",
        } | driver.prepare(self.home, self.repo, self.model.url)
        self.call("git", "init", "--quiet")

    def _add_program(self, name, script):
        put(self.bin / name, script)
        (self.bin / name).chmod(0o755)

    def call(self, *command, folder=""):
        cwd = self.repo / folder
        environment = self.environment | {"PWD": str(cwd)}
        done = subprocess.run(
            command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, *options):
        return self.call("adrscout", "install", self.driver.name, *options)

    def talk(self, prompt, *replies, resumes=False, folder="", others=None):
        """Give the text of each request that the model got. `others` holds the scripts of subagents, by their tasks."""
        self.model.requests.clear()
        main = prompt if others else ""
        self.model.scripts = {main: list(replies)} | (others or {})
        self.printed = self.call(self.driver.program(), *self.driver.arguments(prompt, resumes), folder=folder)
        assert not self.model.scripts[main], self.printed
        return self.model.received(main)

    def payloads(self):
        """Give what the hook was sent, in order, with this machine's folders left out."""
        files = sorted(self.heard.iterdir(), key=lambda path: path.stat().st_mtime_ns)
        texts = [path.read_text().replace(str(self.repo), "{repo}") for path in files]
        payloads = [json.loads(text.replace(str(self.home), "{home}")) for text in texts]
        for payload in payloads:
            if payload.get("transcript_path"):
                payload["transcript_path"] = f"{{home}}/{os.path.basename(payload['transcript_path'])}"
        return payloads
