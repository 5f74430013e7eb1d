"""Diffs from git's plumbing, on which a user's settings for prefixes, colour and external tools have no effect."""

from adrscout.errors import AdrscoutError
from adrscout.system.git import Repository

# The wide context brings a manifest's section header, and the imports that a file already has, into each hunk.
_AS_PATCH = ("--patch", "--unified=25", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-color")
_FETCH = "in a shallow clone, fetch the history (fetch-depth: 0)"


class Diffs(Repository):
    def staged(self) -> bytes:
        """Give what the next commit would change."""
        head = self._commit("HEAD") or self.empty_tree
        return self._run("diff-index", "--cached", *_AS_PATCH, head, "--")

    def since(self, revision: str, head: str) -> bytes:
        """Give what the commits up to `head` change, from its merge base with a revision."""
        theirs, ours = self._known_commit(revision), self._known_commit(head)
        base = self._line("merge-base", theirs, ours, may_fail=True)
        if not base:
            raise AdrscoutError(f"`{head}` and `{revision}` share no commit; {_FETCH}")
        return self._run("diff-tree", "-r", *_AS_PATCH, base, ours, "--")

    def _known_commit(self, revision: str) -> str:
        if commit := self._commit(revision):
            return commit
        raise AdrscoutError(f"git knows no commit `{revision}`; {_FETCH}")

    def _commit(self, revision: str) -> str:
        if revision.startswith(("-", "^")) or ".." in revision or "\0" in revision:  # never an option or a range
            return ""
        return self._line("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}", may_fail=True)
