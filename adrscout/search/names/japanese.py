"""The Japanese around a name in Latin letters.

Only the words right after the name matter, so patterns will do. Opening the dictionary would double a check's time.
"""

import re

from adrscout.text.negation import JAPANESE_ENDING

_FILLER = (
    "使用|利用|使[うわい]|採用|導入|移行|追加|依存|継続|維持|却下|不採用|見送|選択肢|候補|代替|既存|既製|外部|標準|直接"
    "|[案等]|ライブラリー?|フレームワーク|ツール|パッケージ|プラグイン|クレート|ベース"
)
_REST_OF_LIST = r"(?:[!-~ ・、やと等]|など){0,60}+"
_PARTICLE = r"(?:へ?の(?:採用|導入|使用|利用|依存|移行))?(?:に?は|を|も)? ?"
_REMOVING = (
    "やめ|止め|廃止|撤廃|撤去|削除|除去|外[すし]|捨て|禁止|却下|不採用|見送|避け|ではな[くい]|の代わり|[な無]し|抜き"
)
_MOVING = r"から[^。]{0,30}?(?:移行|乗り換|切り替|置き換|変更)|[^。、]{1,30}?[にで](?:置き換|差し替)"
_DECLINING = rf"(?:使わ|使い|(?:使用|利用|採用|導入|追加|依存)[しせ]|入れ|用い|採ら)(?:{JAPANESE_ENDING})"


def without_japanese_filler(text: str) -> str:
    """Take out what an option's name says besides the name of its tool."""
    return text if text.isascii() else re.sub(_FILLER, " ", text)


def is_unwanted_in_japanese(following: str, read_negation: bool) -> bool:
    """Tell from the text after a name whether it is to go, as in "Jest と Mocha は使わない"."""
    if re.match(f"{_REST_OF_LIST}(?:{_PARTICLE}(?:{_REMOVING})|(?=[かを])(?:{_MOVING}))", following):
        return True
    return read_negation and re.match(_REST_OF_LIST + _PARTICLE + _DECLINING, following) is not None
