"""Files to the values that are stored for them. Nothing here touches the index, so any process can do it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adrscout.errors import UnreadableError
from adrscout.index.analyser import Analyser
from adrscout.index.building.jobs import Job, ParsedFile, ParsedRecord, digest_of, settled_stamp
from adrscout.index.packing import pack, pack_text, to_json
from adrscout.index.schema import LENGTHS, SEPARATOR
from adrscout.log.linking.entry import entry_of
from adrscout.log.scopes.keys import scope_keys
from adrscout.reading.reader import Reading, read_records
from adrscout.settings.project import Settings
from adrscout.system.textfile import decode, read_bytes
from adrscout.text.glossary import Entry, Glossary
from adrscout.text.vocabulary import Vocabulary

_MOST_BATCH_CHARS = 150_000
_MOST_BATCH_FILES = 32


class _Draft(NamedTuple):
    """A file on its way through the parser."""

    job: Job
    file: ParsedFile
    text: str = ""
    readings: Sequence[Reading] = ()

    def unreadable(self, why: str) -> "_Draft":
        return _Draft(self.job, self.file._replace(why=why, is_unreadable=True))


class FileParser:
    def __init__(self, settings: Settings, glossary: Iterable[Sequence[str]]) -> None:
        by_first_term: defaultdict[str, list[Entry]] = defaultdict(list)
        for first, rest, concept in glossary:
            by_first_term[first].append((first, rest, concept))
        self._analyser = Analyser(
            Glossary(lambda terms: [each for term in terms for each in by_first_term.get(term, ())])
        )
        self._vocabulary = Vocabulary(settings.status_words, settings.labels)

    def parse(self, jobs: Iterable[Job]) -> Iterator[ParsedFile]:
        """Take a few files through each step together, which keeps that step's tables in the processor's cache."""
        for batch in _batches(map(_open, jobs)):
            drafts = [self._with_readings(draft) for draft in batch]
            self._analyser.prepare(reading for draft in drafts for reading in draft.readings)
            yield from [self._with_records(draft) for draft in drafts]

    def _with_readings(self, draft: _Draft) -> _Draft:
        if draft.file.is_unreadable:
            return draft
        try:
            readings = read_records(draft.text, draft.job.path, draft.job.folder, self._vocabulary)
        except UnreadableError as error:
            return draft.unreadable(str(error))
        except Exception as error:  # a fault in one parser must not take the whole log with it
            return draft.unreadable(f"could not be parsed ({type(error).__name__}: {error})")
        if isinstance(readings, str):
            return draft._replace(file=draft.file._replace(why=readings))
        return draft._replace(readings=readings)

    def _with_records(self, draft: _Draft) -> ParsedFile:
        lines = draft.text.split("\n")
        return draft.file._replace(records=[self._stored_form(each, lines) for each in draft.readings])

    def _stored_form(self, reading: Reading, lines: list[str]) -> ParsedRecord:
        record = reading.record
        document, counts, phrase = self._analyser.analyse(reading)
        counts[LENGTHS] = max(1, counts.total())
        keys = [("name", name) for name in reading.names]
        keys += [("scope", key) for key in scope_keys(record)]
        return ParsedRecord(
            line=record.line,
            family=reading.family,
            label=record.id,
            title=record.title,
            date=record.date,
            tags=SEPARATOR.join(record.tags),
            document=to_json(document),
            record=pack(record),
            phrase=phrase,
            terms=pack_text(SEPARATOR.join(counts)),
            text=pack_text("\n".join(lines[record.line - 1 : record.end_line])),
            entry=to_json(entry_of(reading)),
            keys=keys,
            counts=dict(counts),
        )


def _open(job: Job) -> _Draft:
    stamp, digest = settled_stamp(job), None
    try:
        raw = read_bytes(job.location)
        digest = digest_of(raw, job)
        return _Draft(job, ParsedFile(stamp, digest, None, False, []), decode(raw))
    except UnreadableError as error:
        may_pass = isinstance(error.__cause__, OSError)
        return _Draft(job, ParsedFile(None if may_pass else stamp, digest, str(error), True, []))


def _batches(drafts: Iterable[_Draft]) -> Iterator[list[_Draft]]:
    """Start with one file and grow, so that a build with little time throws little away."""
    batch: list[_Draft] = []
    size = 1
    for draft in drafts:
        batch.append(draft)
        if len(batch) == size or sum(len(each.text) for each in batch) >= _MOST_BATCH_CHARS:
            yield batch
            batch, size = [], min(2 * size, _MOST_BATCH_FILES)
    yield batch
