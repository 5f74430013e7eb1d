"""Turning Markdown as people type it into CommonMark. Every line stays where it is."""

import re

# CommonMark wants an ASCII space after a marker; a Japanese keyboard gives a wide one, or none.
_LOOSE_HEADING = re.compile(
    r"\n(?:([#＃]{1,6})[　\xa0]|(#{2,6}|＃{1,6})(?=[^\s#＃])|(#)(?=[^\x00-\x7f])|(＃{1,6}) )",
)
_LOOSE_BULLET = re.compile(r"\n([ \t]*+)(?:[-*+][　\xa0]|[・•●][ 　]?)")
# Lines of layout tags would turn the Markdown next to them into raw HTML.
_LAYOUT_TAG = r"</?(?:details|div|section|br|a|(?!T(?:ABLE|HEAD|[RDH])\b)[A-Z]\w*+)\b[^<>\n]*+>"
_LAYOUT_LINE = re.compile(rf"\n(?:[ \t]*+(?:{_LAYOUT_TAG}[ \t]*+)++$|:::.*)", re.M)
_MDX_STATEMENT = re.compile(r"\n(?:import .* from |export (?:const|default) ).*")
# The parser takes a lone carriage return for a line's end, and can stumble over the other blanks.
_ODD_BLANK = re.compile("[\r\v\f]")


def tidy(text: str) -> str:
    # The patterns open with a line feed, which is found many times faster than `^`.
    text = "\n" + _ODD_BLANK.sub(" ", text)
    text = _LOOSE_HEADING.sub(_plain_heading_marker, text)
    text = _LOOSE_BULLET.sub(r"\n\1- ", text)
    text = _LAYOUT_LINE.sub("\n", text)
    text = _MDX_STATEMENT.sub("\n", text)
    return text[1:]


def _plain_heading_marker(match: re.Match[str]) -> str:
    level = len(match[match.lastindex or 0])
    return f"\n{'#' * level} "
