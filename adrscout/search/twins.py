"""Answering with the translation that is in the request's language."""

from adrscout.index.catalog import Catalog
from adrscout.index.document import Claim
from adrscout.log.log import Log
from adrscout.search.signals import Match, Matcher
from adrscout.text.language import language_of_request


def in_language(number: int, request: str, log: Log) -> int:
    """Give the record's twin in the request's language, or else the record itself."""
    family = log.family(number)
    if len(family) == 1:
        return number
    twins = {log.as_written(each).language: each for each in reversed(family)}
    language = language_of_request(request, dict.fromkeys(twins, 1))
    return number if log.as_written(number).language == language else twins.get(language, number)


def claim_in_language(match: Match, request: str, matcher: Matcher, catalog: Catalog) -> tuple[int, Claim]:
    """Give the record to show and its claim. A twin that lacks the claim is passed over."""
    own = match.candidate.id
    twin = in_language(own, request, catalog.log)
    if twin == own:
        return own, match.claim
    document, _ = catalog.documents([twin])[twin]
    alike = [each for each in document.claims if _is_alike(each, match.claim)]
    own_alike = [each for each in match.candidate.document.claims if _is_alike(each, match.claim)]
    if not alike:
        return own, match.claim
    if len(alike) == len(own_alike):  # a translation keeps the order
        return twin, alike[own_alike.index(match.claim)]
    return twin, max(alike, key=lambda claim: sum(matcher.hits(claim.name).values()))


def _is_alike(one: Claim, other: Claim) -> bool:
    return (one.kind, one.outcome) == (other.kind, other.outcome)
