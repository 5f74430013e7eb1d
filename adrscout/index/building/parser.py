"""One file to the values that are stored for it. Nothing here touches the index, so any process can do it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from adrscout.errors import UnreadableError
from adrscout.index.analyser import Analyser
from adrscout.index.building.jobs import Job, ParsedFile, ParsedRecord, digest_of, settled_stamp
from adrscout.index.packing import pack, pack_text, to_json
from adrscout.index.schema import LENGTHS, SEPARATOR
from adrscout.log.entry import entry_of
from adrscout.log.scopes import scope_keys
from adrscout.reading.reader import Reading, read_records
from adrscout.settings.project import Settings
from adrscout.system.textfile import decode, read_bytes
from adrscout.text.glossary import Entry, Glossary
from adrscout.text.vocabulary import Vocabulary


class FileParser:
    def __init__(self, settings: Settings, glossary: Iterable[Sequence[str]]) -> None:
        by_first_term: defaultdict[str, list[Entry]] = defaultdict(list)
        for first, rest, concept in glossary:
            by_first_term[first].append((first, rest, concept))
        self._analyser = Analyser(
            Glossary(lambda terms: [each for term in terms for each in by_first_term.get(term, ())])
        )
        self._vocabulary = Vocabulary(settings.status_words, settings.labels)

    def parse(self, job: Job) -> ParsedFile:
        stamp, digest = settled_stamp(job), None
        try:
            raw = read_bytes(job.location)
            digest = digest_of(raw, job)
            text = decode(raw)
            readings = self._read(text, job)
        except UnreadableError as error:
            may_pass = isinstance(error.__cause__, OSError)
            return ParsedFile(None if may_pass else stamp, digest, str(error), True, [])
        if isinstance(readings, str):
            return ParsedFile(stamp, digest, readings, False, [])
        lines = text.split("\n")
        return ParsedFile(stamp, digest, None, False, [self._stored_form(each, lines) for each in readings])

    def _read(self, text: str, job: Job) -> list[Reading] | str:
        try:
            return read_records(text, job.path, job.folder, self._vocabulary)
        except UnreadableError:
            raise
        except Exception as error:  # a fault in one parser must not take the whole log with it
            raise UnreadableError(f"could not be parsed ({type(error).__name__}: {error})") from error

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
