"""Cutting a design document into the passages that propose something."""

from collections.abc import Iterable, Iterator

from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Section, nest
from adrscout.proposals.proposal import LONG_TEXT_PASSAGES, Proposal
from adrscout.proposals.prose import Sentence, in_passages, proposal_of, read_sentences
from adrscout.reading.options.marks import mark_in_name
from adrscout.settings.project import Settings
from adrscout.text.cues import Cues, keys_of
from adrscout.text.mood import Mood, is_wish
from adrscout.text.prose import unwrap
from adrscout.text.vocabulary import Vocabulary
from adrscout.text.words import tokenize

_Passage = tuple[str | None, list[Sentence]]
"""A heading, and some of the sentences under it."""

_MOST_PASSAGES = 300
_TURNED_DOWN_ROLES = ("rejected", "alternatives", "deferred", "why_not", "non_goals")
_WEIGHING_ROLES = ("options", "comparison", "pros", "cons")
_EXPLAINING_ROLES = ("context", "reasons", "revisit", "aftermath")
_STATES = Cues("deferred, postponed, rejected, discarded, dismissed, declined, banned, forbidden")
_PARTS_OF_A_PLAN = Cues(
    "alternative, option, idea, approach, design, proposal, solution, suggestion, feature, work, item, decision",
    "question, topic, change, scope, pattern, practice, tool, library, dependency, technology, to, until, for, and",
)


def read_document(text: str, name: str, settings: Settings) -> list[Proposal]:
    """A document's own rejected alternatives propose nothing, so they are left out, and so is code."""
    document = nest(read_outline(text, name).blocks)
    sections = list(_sections(document, None, Vocabulary(labels=settings.labels)))
    passages = _passages(sections)
    if len(passages) > LONG_TEXT_PASSAGES:
        passages = _passages((heading, [each for each in some if each.mood.proposes]) for heading, some in sections)
    if len(passages) > _MOST_PASSAGES:
        passages = _packed(passages)
    if not passages:  # what it speaks of is still worth finding
        passages = [(None, passage) for passage in in_passages(map(_as_background, read_sentences(text)))]
    return [proposal_of(passage, heading, len(passages)) for heading, passage in passages]


def _passages(sections: Iterable[_Passage]) -> list[_Passage]:
    return [(heading, passage) for heading, sentences in sections for passage in in_passages(sentences)]


def _packed(passages: list[_Passage]) -> list[_Passage]:
    """Join small neighbouring sections, since each passage costs a search. The first of them gives the heading."""
    headings = {id(sentence): heading for heading, sentences in passages for sentence in sentences}
    packed = in_passages(sentence for _, sentences in passages for sentence in sentences)
    return [(headings[id(sentences[0])], sentences) for sentences in packed]


def _sections(section: Section, outer_role: str | None, vocabulary: Vocabulary) -> Iterator[_Passage]:
    heading = section.heading.text
    own_role = None if _names_a_thing(heading) else vocabulary.role(heading)
    mark = None if own_role or _names_a_thing(heading) else mark_in_name(heading)
    if own_role in _TURNED_DOWN_ROLES or mark == "rejected":
        return
    role = None if mark == "chosen" else own_role or outer_role
    lines = [] if own_role else [heading]
    lines += [unwrap(block.text) for block in section.blocks if block.kind != "code"]
    sentences = (sentence for line in lines for sentence in read_sentences(line))
    yield heading or None, [_in_role(sentence, role) for sentence in sentences]
    for child in section.children:
        yield from _sections(child, role, vocabulary)


def _names_a_thing(heading: str) -> bool:
    """Tell "Deferred jobs", which is a part of the product, from "Deferred ideas", which is a part of the plan."""
    keys = keys_of(tokenize(heading))
    if len(keys) < 2 or not _STATES.length_at(keys, 0) or not keys[1].isalpha():
        return False
    return not _PARTS_OF_A_PLAN.occur(keys[1:])


def _in_role(sentence: Sentence, role: str | None) -> Sentence:
    """To weigh an option is not to ask for it, and where a document explains itself, only a plain wish proposes."""
    if role in _WEIGHING_ROLES or (role in _EXPLAINING_ROLES and not is_wish(sentence.words)):
        return _as_background(sentence)
    return sentence


def _as_background(sentence: Sentence) -> Sentence:
    return sentence._replace(mood=Mood.BACKGROUND)
