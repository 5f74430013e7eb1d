"""The few things that the guard asks of git. It uses plumbing commands, whose output no setting changes."""

import io
import os
import subprocess
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from adrscout.errors import AdrscoutError


class Commit(NamedTuple):
    id: str
    parents: list[str]
    message: str


class Repository:
    """Paths are relative to the root, with forward slashes. A tree is anything that names one, such as a commit."""

    def __init__(self, start: str) -> None:
        self.root = start
        self.root = os.path.realpath(self._line("rev-parse", "--show-toplevel"))

    def _run(self, *arguments: str, feed: bytes = b"", may_fail: bool = False) -> bytes:
        try:
            done = subprocess.run(["git", *arguments], cwd=self.root, input=feed, capture_output=True, check=False)
        except OSError as error:
            raise AdrscoutError(f"could not run git: {error}") from error
        if done.returncode and not may_fail:
            reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise AdrscoutError(f"git {arguments[0]}: {reason}")
        return done.stdout

    def _line(self, *arguments: str, may_fail: bool = False) -> str:
        return os.fsdecode(self._run(*arguments, may_fail=may_fail)).removesuffix("\n")

    @cached_property
    def empty_tree(self) -> str:
        return self._line("hash-object", "-t", "tree", "--stdin")

    def staged_tree(self) -> str:
        """For `commit -a` and `commit PATH`, git points a hook at the index that it is about to commit."""
        return self._line("write-tree")

    def next_parents(self, amend: bool) -> list[str]:
        head = self._line("rev-parse", "--quiet", "--verify", "HEAD", may_fail=True).split()
        if amend and head:
            return self._line("rev-parse", "HEAD^@").split()
        merging = os.path.join(self.root, self._line("rev-parse", "--git-path", "MERGE_HEAD"))
        if not os.path.exists(merging):
            return head
        with open(merging, encoding="ascii") as file:
            return head + file.read().split()

    def merge_base(self, one: str, other: str) -> str:
        return self._line("merge-base", one, other, may_fail=True) or self.empty_tree

    def commits(self, revisions: str) -> list[Commit]:
        """Give the commits of a range, oldest first."""
        form = ("--reverse", "--encoding=UTF-8", "--format=%P%n%B%x00")
        listed = self._run("rev-list", *form, "--end-of-options", revisions, "--").decode(errors="replace")
        entries = (entry.lstrip("\n").split("\n", 2) for entry in listed.split("\0")[:-1])
        commits = [Commit(title.split()[1], parents.split(), message) for title, parents, message in entries]
        if not all(each.parents for each in commits) and self._line("rev-parse", "--is-shallow-repository") == "true":
            raise AdrscoutError("the clone is too shallow for this range; fetch its history (fetch-depth: 0)")
        return commits

    def ever_had(self, path: str) -> bool:
        return bool(self._line("--literal-pathspecs", "rev-list", "-1", "HEAD", "--", path, may_fail=True))

    def changed_paths(self, old: str, new: str) -> list[str]:
        return self._line("diff-tree", "-r", "-z", "--name-only", "--no-renames", old, new).split("\0")[:-1]

    def paths(self, tree: str) -> list[str]:
        return self._line("ls-tree", "-r", "-z", "--name-only", tree).split("\0")[:-1]

    def read(self, tree: str, paths: Sequence[str]) -> dict[str, bytes]:
        """Give the content of those of the paths that are files in the tree."""
        wanted = set(paths)
        folders = {path.partition("/")[0] for path in wanted}
        listed = self._line("--literal-pathspecs", "ls-tree", "-r", "-z", tree, "--", *folders) if folders else ""
        entries = (entry.split("\t", 1) for entry in listed.split("\0")[:-1])
        blobs = {path: about.split()[2] for about, path in entries if path in wanted and " blob " in about}
        if not blobs:
            return {}
        stream = io.BytesIO(self._run("cat-file", "--batch", feed="\n".join([*blobs.values(), ""]).encode()))
        contents = {}
        for path in blobs:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise AdrscoutError(f"git does not have the content of {path}")
            contents[path] = stream.read(int(size) + 1)[:-1]
        return contents
