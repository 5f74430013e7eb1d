"""Reading a request again in the language of the log, where that is neither English nor Japanese."""

from adrscout.index.document import LANGUAGE
from adrscout.index.postings import Postings
from adrscout.text.language import ALWAYS_READ, language_of_request


def request_language(text: str, postings: Postings) -> str:
    """Give the code of the language to read a request in. Most logs have no other, and then nothing is loaded."""
    marked = postings.starting_with(LANGUAGE, 1, 10)
    if not marked:
        return "en"
    holders = postings.holders(marked)
    records = {term.removeprefix(LANGUAGE): holders[term] for term in marked}
    the_rest = postings.size - sum(records.values())
    return language_of_request(text, records | dict.fromkeys(ALWAYS_READ, the_rest))
