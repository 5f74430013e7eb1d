"""Records that a change brings with it. One that supersedes a decision lifts it for that change."""

from collections.abc import Iterator, Sequence

from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.errors import UnreadableError
from adrscout.log.log import Log
from adrscout.model import ADOPTED, Record
from adrscout.proposals.code.edit import Edit
from adrscout.search.hit import Hit
from adrscout.settings.project import Settings


def with_own_records(hits: list[tuple[int, Hit]], edits: Sequence[Edit], log: Log, settings: Settings) -> list[Hit]:
    """Give each hit the change's own record that supersedes it, whether or not the work tree has that yet."""
    documents = [edit for edit in edits if edit.path.lower().endswith(RECORD_ENDINGS) and edit.fate != "deleted"]
    if not hits or not documents:
        return [hit for _, hit in hits]
    successors = dict(_successors(documents, log, settings))
    written = {edit.path for edit in documents}
    lifted = []
    for number, hit in hits:
        heir = hit.heir if hit.heir and hit.heir.path in written else None
        lifted.append(hit._replace(adopter=hit.adopter or heir or successors.get(log.family(number)[0])))
    return lifted


def _successors(documents: list[Edit], log: Log, settings: Settings) -> Iterator[tuple[int, Record]]:
    for edit in documents:
        for record in _records_in(edit, settings) if edit.fate == "created" else []:
            for link in record.links:
                if link.kind == "supersedes" and record.status in ADOPTED:
                    yield from ((number, record) for number in log.named(link.keys))


def _records_in(edit: Edit, settings: Settings) -> list[Record]:
    from adrscout.reading.reader import read_records
    from adrscout.text.vocabulary import Vocabulary

    try:
        readings = read_records(edit.text_of("+"), edit.path, "", Vocabulary(settings.status_words, settings.labels))
    except UnreadableError:
        return []
    return [] if isinstance(readings, str) else [each.record for each in readings]
