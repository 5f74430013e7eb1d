"""Whatever is written, a reader gives an outline whose lines lie in the file, or refuses with a reason."""

import contextlib
import random

import pytest

from adrscout.errors import UnreadableError
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import nest


def pieces(text):
    return text.split("¦")


COMMON = pieces(
    '\n¦\n¦\n¦\n\n¦ ¦  ¦    ¦\t¦\x0b¦\x0c¦\u2028¦\u3000¦word¦艀¦²¦* ¦- ¦1. ¦*¦**¦`¦|¦:¦\\¦[¦]¦_¦"¦,¦---\n¦a: b'
)
PIECES = {
    "a.md": pieces("# ¦> ¦```¦~~¦|-|¦[a]: b¦](c)¦![¦<!--¦-->¦&#10;¦<a href='x'>¦</a>¦<h2>¦<ul>¦<li>"),
    "table.md": pieces("<table>¦</table>¦<tr>¦<td>¦</td>¦<th rowspan=2>¦<td colspan=2>¦<thead>¦> "),
    "a.rst": pieces("====¦== ==¦+--+--+¦+==+¦| a| b|¦::¦.. ¦note:: ¦[1]_¦``¦`_¦<x>¦:pep:¦#. "),
    "table.rst": pieces(".. list-table::\n   ¦.. csv-table::\n   ¦:header-rows: ¦:header: ¦\n   ¦* - ¦.. x::"),
    "a.adoc": pieces("= ¦== ¦|===¦----¦////¦//¦::¦. ¦+¦<<¦>>¦link:¦[.line-through]#¦#"),
}
ROUNDS = 1500


@pytest.mark.parametrize("name", PIECES)
def test_any_run_of_markup(name):
    chance = random.Random(1)
    for _ in range(ROUNDS):
        text = "".join(chance.choices(COMMON + PIECES[name] * 2, k=chance.randint(1, 40)))
        with contextlib.suppress(UnreadableError):
            fields, blocks = read_outline(text, name)
            nest(blocks)
            lines = [each.line for each in (*fields, *blocks)]
            assert all(1 <= line <= text.count("\n") + 1 for line in lines), text
            assert lines[len(fields) :] == sorted(lines[len(fields) :]), text
