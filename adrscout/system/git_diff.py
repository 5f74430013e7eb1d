"""Diffs from git's plumbing, on which a user's settings for prefixes, colour and external tools have no effect."""

from adrscout.errors import AdrscoutError
from adrscout.system.git import Repository

# The wide context brings a manifest's section header, and the imports that a file already has, into each hunk.
_AS_PATCH = ("--patch", "--unified=25", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-color")


class Diffs(Repository):
    def staged(self) -> bytes:
        """Give what the next commit would change."""
        head = self._commit("HEAD") or self.empty_tree
        return self._run("diff-index", "--cached", *_AS_PATCH, head, "--")

    def since(self, revision: str) -> bytes:
        """Give what the commits of this branch change, from its merge base with a revision."""
        commit = self._commit(revision)
        if not commit:
            raise AdrscoutError(f"git knows no commit `{revision}`; in CI, fetch the history (fetch-depth: 0)")
        base = self._line("merge-base", commit, "HEAD", may_fail=True)
        if not base:
            raise AdrscoutError(f"HEAD and `{revision}` share no commit; in CI, fetch the history (fetch-depth: 0)")
        return self._run("diff-tree", "-r", *_AS_PATCH, base, "HEAD", "--")

    def _commit(self, revision: str) -> str:
        if revision.startswith(("-", "^")) or "\0" in revision:  # a revision is text, and never an option
            return ""
        return self._line("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}", may_fail=True)
