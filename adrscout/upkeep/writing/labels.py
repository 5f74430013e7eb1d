"""The words that adrscout writes where a log has none of its own. They are in labels.toml."""

import os
import re
import tomllib
from functools import cache

_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")


@cache
def _labels() -> dict[str, dict[str, str]]:
    with open(os.path.join(os.path.dirname(__file__), "labels.toml"), "rb") as file:
        return tomllib.load(file)


def label(name: str, language: str) -> str:
    return _labels().get(language, {}).get(name) or _labels()["en"][name]


def script_language(text: str) -> str:
    """Tell Japanese from English by the script alone, which works on a single word."""
    return "ja" if _JAPANESE.search(text) else "en"
