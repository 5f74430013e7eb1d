"""Checking a request or a document."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from adrscout.checking.inquiry import Inquiry
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.index.catalog import Catalog
from adrscout.judging.by_stance import judge_by_stance
from adrscout.limits import MAX_REQUEST_CHARS, MAX_TERMS
from adrscout.proposals.proposal import Proposal
from adrscout.proposals.prose import read_request
from adrscout.search.find import find_hits
from adrscout.search.hit import Hit
from adrscout.settings.project import Settings


def request_inquiry(text: str, terms: Iterable[str]) -> Inquiry:
    return _inquiry("request", text, read_request(valid_request(text)), terms)


def document_inquiry(text: str, name: str, terms: Iterable[str], settings: Settings, own_path: str) -> Inquiry:
    from adrscout.proposals.document import read_document

    try:
        proposals = read_document(valid_request(text), name, settings)
    except UnreadableError as error:
        raise AdrscoutError(f"{name}: {error}") from error
    return _inquiry("document", text, proposals, terms, own_path)


def _inquiry(kind: str, text: str, proposals: list[Proposal], terms: Iterable[str], own_path: str = "") -> Inquiry:
    hints = valid_terms(terms)

    def search(proposal: Proposal, catalog: Catalog, count: int) -> list[Hit]:
        return find_hits(proposal, hints, catalog, count, own_path)

    def search_widely(catalog: Catalog, count: int) -> Iterator[Hit]:
        """Take each passage's nearest, then each one's second nearest, and so on."""
        rankings = [search(each, catalog, count) for each in proposals]
        return filter(None, chain.from_iterable(zip_longest(*rankings)))

    return Inquiry(kind, text, proposals, search, judge_by_stance, search_widely, own_path)


def valid_request(text: str) -> str:
    if len(text) > MAX_REQUEST_CHARS:
        raise AdrscoutError(f"the request is longer than the limit of {MAX_REQUEST_CHARS:,} characters")
    if not text.strip():
        raise AdrscoutError("the request is empty")
    return text


def valid_terms(terms: Iterable[str]) -> list[str]:
    listed = [terms] if isinstance(terms, str) else list(terms)
    if len(listed) > MAX_TERMS or any(len(term) > MAX_TERMS for term in listed):
        raise AdrscoutError(f"the limit is {MAX_TERMS} terms of {MAX_TERMS} characters each")
    return listed
