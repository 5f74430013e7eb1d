"""Writes the tables in `adrscout/text/lexicon`. Run it after editing the glossary or raising Sudachi's dictionary."""

from collections import defaultdict
from pathlib import Path

from sudachipy import Dictionary

from adrscout.text import glossary, lexicon
from adrscout.text.words import synonym_groups

_CREDITS: dict[lexicon.Table, str] = {
    "english": "from SudachiDict, by Works Applications Co., Ltd., under the Apache License 2.0",
    "concepts": "from glossary.txt",
}
_SHORTEST_WORD = 3


def english_rows() -> dict[str, list[str]]:
    """Give the synonym groups and the katakana form of the English words that Sudachi knows, names aside."""
    dictionary = Dictionary()
    tokenizer = dictionary.tokenizer()
    surfaces = {entry.surface().lower() for entry in dictionary.entries()}
    rows = {}
    for word in surfaces:
        if not (word.isascii() and word.isalpha() and len(word) >= _SHORTEST_WORD):
            continue
        morpheme, *others = tokenizer.tokenize(word)
        _, kind, subkind, *_ = morpheme.part_of_speech()
        groups, normal = synonym_groups(morpheme), morpheme.normalized_form()
        is_obscure_name = subkind in ("人名", "地名") or (kind == "固有名詞" and not groups)
        bridges = [*groups] if normal.isascii() else [*groups, normal]
        if bridges and not others and not is_obscure_name:
            rows[word] = bridges
    return rows


def concept_rows() -> dict[str, list[str]]:
    """Give, for the first term of each member of the glossary, its concept and its other terms."""
    rows = defaultdict(set)
    for number, members in enumerate(glossary.built_in_groups()):
        for first, *rest in filter(None, map(glossary.built_in_terms, members)):
            rows[first].add(" ".join([f"{glossary.BUILT_IN}{number}", *rest]))
    return {first: sorted(fields) for first, fields in rows.items()}


def table_text(table: lexicon.Table) -> str:
    rows = english_rows() if table == "english" else concept_rows()
    lines = sorted("\t".join([key, *fields]) for key, fields in rows.items())
    return "\n".join([f"# Written by `python -m corpora.lexicon` {_CREDITS[table]}.", *lines, ""])


if __name__ == "__main__":
    for name in _CREDITS:
        Path(lexicon.path_of(name)).write_text(table_text(name), "utf-8", newline="\n")
