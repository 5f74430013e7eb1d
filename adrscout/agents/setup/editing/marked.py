"""Text of ours in a Markdown or JavaScript file.

It ends in a stamp that names the hosts using it, since several share a file, and holds a checksum, so that text
which someone has edited is never overwritten or removed.
"""

import re

from adrscout.agents.setup.editing.changes import NotOursError, newline_of
from adrscout.errors import UnreadableError
from adrscout.system.cache import checksum

_OPENING = "<!-- adrscout -->"
_STAMP = re.compile(r"<!-- /adrscout: installed for ([a-z, ]+); (\w+) -->")


def edit_file(text: str, host: str, body: str | None) -> str:
    """Set, or with no body withdraw, a host's text in a file that is wholly ours."""
    if not text:
        return _stamped(body, {host}) + "\n" if body else ""
    stamp = _STAMP.search(text)
    if not stamp or text[stamp.end() :].strip():
        raise NotOursError("it holds text that adrscout did not write")
    own = _restamped(text[: stamp.start()], stamp, host, body)
    return own + text[stamp.end() :] if own else ""


def edit_block(text: str, host: str, body: str | None) -> str:
    """Do the same for a block among the user's own text."""
    newline = newline_of(text)
    if body:
        body = f"{_OPENING}\n{body}"
    start, stamp = text.find(_OPENING), _STAMP.search(text)
    if start < 0 and not stamp:
        return _with_block(text, _stamped(body, {host})) if body else text
    if not stamp or not 0 <= start < stamp.start():
        raise UnreadableError("one of the two adrscout comments is missing; remove the rest of that block")
    before, after = text[:start], text[stamp.end() :]
    if block := _restamped(text[start : stamp.start()], stamp, host, body):
        return before + block + after
    if not before:
        return after.lstrip("\r\n")
    return before.removesuffix(newline).removesuffix(newline) + after


def _with_block(text: str, block: str) -> str:
    """Put a block after a blank line. The file still ends as it did, so that removing the block gives it back."""
    newline = newline_of(text)
    block = block.replace("\n", newline)
    before = text.rstrip("\r\n")
    if not before:
        return block + newline
    return before + newline * 2 + block + text[len(before) :]


def _restamped(old_body: str, stamp: re.Match[str], host: str, body: str | None) -> str:
    """Give our text with the host added or, with no body, taken off. It is empty once no host is left."""
    if _seal(old_body) != stamp[2]:
        raise NotOursError("adrscout's text in it was edited; delete that by hand to start afresh")
    old_hosts = set(stamp[1].split(", "))
    hosts = old_hosts | {host} if body else old_hosts - {host}
    if hosts == old_hosts and _seal(body or old_body) == stamp[2]:
        return old_body + stamp[0]
    body = body or old_body.replace("\r\n", "\n")
    return _stamped(body, hosts).replace("\n", newline_of(old_body)) if hosts else ""


def _stamped(body: str, hosts: set[str]) -> str:
    return f"{body}<!-- /adrscout: installed for {', '.join(sorted(hosts))}; {_seal(body)} -->"


def _seal(body: str) -> str:
    """Rewrapping by a formatter, or an editor's line endings and byte-order mark, are no edit."""
    return checksum("".join(body.lstrip("\ufeff").split()))[:8]
