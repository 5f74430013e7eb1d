"""How English and Japanese say "not". Requests, records and the guard all go by these."""

import re

ENGLISH_NEGATORS = frozenset({"not", "no", "never", "none", "nor", "neither", "nothing", "without", "cannot"})
_AUXILIARIES = "do does did is are was were has have had ca wo sha would should could must need"
ENGLISH_CONTRACTIONS = frozenset(f"{stem}n't" for stem in _AUXILIARIES.split())
ENGLISH_NEGATIONS = ENGLISH_NEGATORS | ENGLISH_CONTRACTIONS
"""Whole lower-case words. Each governs what follows it."""

JAPANESE_ENDING = r"な(?:い|かっ|く|し|けれ)|ません|(?<![必ま])ず(?![つっれ])"
"""A pattern for a negative ending as it is written. 必ず, まず and ずつ are none."""
JAPANESE_PREFIX = "[不非未無]"
JAPANESE_NEGATIONS = (("ず",), ("ない", "で"), ("為る", "ない"), ("使う", "ない"), ("入れる", "ない"))
"""Runs of Sudachi's normal forms that decline to do something. Each governs what stands before it."""

_CONTRACTION = r"(?i)\b(?:can(?:not|['’]t)|won['’]t|shan['’]t)|n['’]t\b"
_IRREGULAR = {"ca": "can not", "wo": "will not", "sh": "shall not"}
_NEGATIVE_VERB = "(し|[わかがさたなばまら]?)(?:ない|ず)$|(?:せず|しません)$"
_PROHIBITION = "(?:([しえけせてねべめれげ])て|(?<=[てで]))は(?:ならない|いけない)$"
_CONTRASTING_TOPIC = "([にでとへ]|から)?(?<!また)は(?=[^はを、]{1,10}$)"
"""The は that a negative calls for, where the plain sentence has を or nothing."""
_PLAIN_FORM = dict(zip("わかがさたなばまら", "うくぐすつぬぶむる", strict=True)) | {"し": "する", "": "る"}


def affirm(text: str) -> str:
    """Give the plain form of a Japanese verb that ends a text in the negative: 持たない becomes 持つ."""
    text = re.sub(_PROHIBITION, lambda match: f"{match[1]}ない" if match[1] else "", text)
    plain, count = re.subn(_NEGATIVE_VERB, lambda match: _PLAIN_FORM.get(match[1], "する"), text)
    return re.sub(_CONTRASTING_TOPIC, lambda match: match[1] or "を", plain) if count else text


def spell_out(text: str) -> str:
    """Write "don't" as "do not", so that one word stands for every contraction."""
    return re.sub(_CONTRACTION, lambda match: _IRREGULAR.get(match[0][:2].lower(), " not"), text)


def is_negated(folded: str) -> bool:
    """Tell whether a lower-case text holds a negative word or ending."""
    return not ENGLISH_NEGATIONS.isdisjoint(re.findall("[a-z']+", folded)) or bool(re.search(JAPANESE_ENDING, folded))
