"""The few things that adrscout asks of git. It uses plumbing commands, whose output no setting changes."""

import io
import os
import subprocess
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from adrscout.errors import AdrscoutError

_LINK_MODE = "120000"


class Commit(NamedTuple):
    id: str
    parents: list[str]
    message: str


class TreeFile(NamedTuple):
    blob: str
    is_link: bool


class Difference(NamedTuple):
    path: str
    is_new: bool
    is_link: bool
    """On either side."""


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

    @cached_property
    def _head_and_its_parents(self) -> list[str]:
        return self._line("rev-list", "--parents", "-1", "HEAD", "--", may_fail=True).split()

    def next_parents(self, amend: bool) -> list[str]:
        head, its_parents = self._head_and_its_parents[:1], self._head_and_its_parents[1:]
        if amend:
            return its_parents
        merging = os.path.join(self.root, self._line("rev-parse", "--git-path", "MERGE_HEAD"))
        if not os.path.exists(merging):
            return head
        with open(merging, encoding="ascii") as file:
            return head + file.read().split()

    def setting(self, name: str) -> str:
        return self._line("config", "--get", name, may_fail=True)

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

    def versions(self, path: str) -> Iterator[bytes]:
        """Give a file as it is staged and then as it was committed, newest first, back to where it was absent."""
        commits = self._line("--literal-pathspecs", "rev-list", "HEAD", "--", path, may_fail=True).split()
        for commit in ["", *commits]:
            if not self._line("rev-parse", "--quiet", "--verify", f"{commit}:{path}", may_fail=True):
                return
            yield self._run("cat-file", "--filters", f"{commit}:{path}")  # with the line endings of a checkout

    def hooks_folder(self) -> str:
        """Git itself knows about core.hooksPath, and that worktrees share their hooks."""
        return os.path.realpath(os.path.join(self.root, self._line("rev-parse", "--git-path", "hooks")))

    def differences(self, old: str, new: str) -> list[Difference]:
        fields = self._line("diff-tree", "-r", "-z", "--raw", "--no-renames", old, new).split("\0")[:-1]
        found = []
        for about, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, _, _, status = about.removeprefix(":").split()
            found.append(Difference(path, status == "A", _LINK_MODE in (old_mode, new_mode)))
        return found

    def files(self, tree: str) -> dict[str, TreeFile]:
        found = {}
        for entry in self._line("ls-tree", "-r", "-z", tree).split("\0")[:-1]:
            about, _, path = entry.partition("\t")
            mode, kind, blob = about.split()
            if kind == "blob":
                found[path] = TreeFile(blob, mode == _LINK_MODE)
        return found

    def contents(self, blobs: Mapping[str, str]) -> dict[str, bytes]:
        """Give the content of each path's blob. A link's content is its target."""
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
