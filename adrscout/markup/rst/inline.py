"""Inline markup to plain text and links."""

import re

from adrscout.markup.outline import Block, Kind

# The specification wants a space or punctuation around markup. Japanese has no spaces, so only ASCII letters count.
# Each form stops at the next mark of its kind, so unclosed marks cannot make the time grow faster than the text.
_MARKUP = re.compile(
    r"""(?=[\\`*:\[_|])(?:
        \\(?P<escaped>.)
      | (?<!`)``(?P<literal>\S(?:[^`]++|`(?!`(?!`)))*+)(?<=\S)``
      | (?<![A-Za-z0-9*`"'])(?:
            \*\*(?P<strong>(?![\s*)])(?:[^*\\]++|\\.|\*(?!\*))++)(?<=\S)\*\*
          | \*(?P<emphasis>(?![\s)\],])(?:[^*\\]++|\\.)++)(?<=\S)\*(?!\*)
          | \[(?P<footnote>\d++|\#[\w.-]*+|\*)\]_
          | \[(?P<citation>[\w.-]++)\]_
          | \|(?P<substitution>\w[\w.-]*+)\|_{0,2}
          | _`(?P<anchor>[^`]{1,200}+)`
        )(?![A-Za-z0-9])
      | (?::(?P<role>[A-Za-z][\w.+:-]{0,40}):)?
        (?<![A-Za-z0-9`])`(?P<interpreted>[^\s`][^`]{0,2000}+)`(?P<reference>__?)?
      | (?<=[^\W_])__?(?![A-Za-z0-9_*<{])
    )""",
    re.S | re.X,
)
_ADDRESS = re.compile(r"https?://[^\s<>`]*[\w/=]", re.A)
_UNDERSCORED_WORD = re.compile(r"\b_\w*$")
_LONE_SPACE = re.compile(r"(?<!\s) (?=\w)")
_ESCAPE = re.compile(r"\\(.)")
_NUMBERED_SERIES = {"pep": "https://peps.python.org/pep-{:0>4}", "rfc": "https://tools.ietf.org/html/rfc{}.html"}


def inline_block(kind: Kind, line: int, source: str, depth: int) -> Block:
    text = _Text()
    lead, done = "", 0
    for mark in _MARKUP.finditer(source):
        plain = source[done : mark.start()]
        text.add_plain(plain.rstrip(" ") if mark.lastgroup == "footnote" else plain)
        shown, target = _meaning(mark)
        text.add_markup(mark[0], shown, target)
        if mark.start() == 0 and mark.lastgroup in ("strong", "emphasis"):
            lead = shown
        done = mark.end()
    text.add_plain(source[done:])
    return Block(kind, line, "".join(text.pieces), depth, lead, "", (), tuple(text.links))


class _Text:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.links: list[tuple[str, str]] = []
        self._breaks_owed = 0
        """Line breaks that went with a link's target. The next spaces stand in, so later text keeps its line."""

    def add_plain(self, text: str) -> None:
        if self._breaks_owed:
            text, paid = _LONE_SPACE.subn("\n", text, self._breaks_owed)
            self._breaks_owed -= paid
        self.pieces.append(text)
        if "://" in text:
            self.links += [(address, address) for address in _ADDRESS.findall(text)]

    def add_markup(self, source: str, shown: str, target: str) -> None:
        self._breaks_owed += source.count("\n") - shown.count("\n")
        self.pieces.append(shown)
        if target:
            self.links.append((shown, target))


def _meaning(mark: re.Match[str]) -> tuple[str, str]:
    """Give the text that a piece of markup shows, and where it leads, if anywhere."""
    match mark.lastgroup:
        case "interpreted" | "reference":
            return _interpreted(mark["interpreted"], mark["role"] or "", bool(mark["reference"]))
        case "escaped":
            return mark["escaped"].strip(" "), ""
        case "footnote":
            return "", ""
        case None:  # the underscore that makes a word a reference, unless the word is a name such as `__init__`
            is_name = _UNDERSCORED_WORD.search(mark.string, max(0, mark.start() - 80), mark.start())
            return mark[0] if is_name else "", ""
        case "strong" | "emphasis" as group:
            return _ESCAPE.sub(r"\1", mark[group]), ""
        case group:
            return mark[group], ""


def _interpreted(source: str, role: str, is_reference: bool) -> tuple[str, str]:
    if not role and not is_reference:
        return source, ""
    text, target = source, ""
    if source.endswith(">") and "<" in source:
        text, _, target = source[:-1].rpartition("<")
    text, target = text.rstrip().lstrip("~!"), "".join(target.split())
    if role in _NUMBERED_SERIES:
        number = (target or text).partition("#")[0]
        shown = text if target else f"{role.upper()} {number}"
        return shown, _NUMBERED_SERIES[role].format(number)
    if role == "doc":
        return text, target or text
    leads_out = is_reference and not target.endswith("_")
    return text or target, target if leads_out else ""
