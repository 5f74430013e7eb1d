"""The recipe with no index: Sudachi and rank-bm25, rebuilt on each call. A script, given FOLDER and REQUEST."""

import sys
from pathlib import Path

from rank_bm25 import BM25Okapi
from sudachipy import Dictionary, SplitMode

_PIECE = 12_000  # characters, which stay under Sudachi's limit in bytes


def main(folder: str, request: str) -> None:
    tokenizer = Dictionary().tokenizer(SplitMode.B)

    def words(text: str) -> list[str]:
        pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
        return [morpheme.normalized_form() for piece in pieces for morpheme in tokenizer.tokenize(piece)]

    files = sorted(path for path in Path(folder).rglob("*") if path.suffix in (".md", ".rst", ".adoc"))
    ranker = BM25Okapi([words(path.read_text("utf-8", "replace")) for path in files])
    print(*ranker.get_top_n(words(request), files), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
