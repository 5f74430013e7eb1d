"""Whether a change is about the same thing as a record. A name may be turned down for one job and kept for another."""

from functools import cached_property, lru_cache

from adrscout.model import Record
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.names.gazetteer import Gazetteer
from adrscout.search.names.spellings import spellings_of, words_of
from adrscout.search.names.word_lists import FILLER, PACKAGING, SCAFFOLDING
from adrscout.system.globs import matches_glob
from adrscout.text.words import english_term

_MOST_CHARS = 2000
"""How much of a file's new text is taken to show what it is for."""
_FEW_FILES = 5
"""In a change of no more files than this, each file says what the others are for."""
_SAY_NOTHING = FILLER | PACKAGING | SCAFFOLDING


class Purposes:
    def __init__(self, proposal: Proposal, gazetteer: Gazetteer) -> None:
        self._command = proposal.text
        self._edits = {edit.path: edit for edit in proposal.edits}
        self._gazetteer = gazetteer
        self._subjects: dict[tuple[str, int, str], set[str]] = {}
        self._terms: dict[str | None, set[str]] = {}

    def fit(self, mention: Mention, record: Record, option: str = "") -> int:
        """Count the telling words of a record's title and option that stand around a name. Governing it counts too."""
        shared = self._telling(record, option) & self._around(mention.path)
        governs = any(matches_glob(mention.path, glob) for glob in record.paths) if mention.path else False
        return governs + (len(shared - _own_terms(mention)) if shared else 0)

    def _telling(self, record: Record, option: str) -> set[str]:
        place = (record.path, record.line, option)
        if place not in self._subjects:
            file_name = record.path.rpartition("/")[2].rpartition(".")[0]  # often in English when the title is not
            words = set(words_of(f"{record.title} {file_name} {option}")) - _SAY_NOTHING
            long_enough = (word for word in words if len(word) > 2 and word.isalpha())
            self._subjects[place] = set(map(english_term, filter(self._gazetteer.is_telling, long_enough)))
        return self._subjects[place]

    def _around(self, path: str | None) -> set[str]:
        if path not in self._terms:
            text = f"{self._all_paths} {path} {self._edits[path].text_of('+')}" if path else self._command
            self._terms[path] = set(map(english_term, words_of(text[:_MOST_CHARS]))) - {""}
        return self._terms[path]

    @cached_property
    def _all_paths(self) -> str:
        return " ".join(self._edits) if len(self._edits) <= _FEW_FILES else ""


@lru_cache(maxsize=1)
def _own_terms(mention: Mention) -> set[str]:
    return {english_term(word) for spelling in spellings_of(mention) for word in (*spelling.words, spelling.key)}
