"""The words that adrscout writes where a log has none of its own. The reader's vocabulary knows them all."""

import re
from typing import Literal

Language = Literal["en", "ja"]

_LABELS = {
    "id": ("Record", "記録"),
    "title": ("Title", "タイトル"),
    "status": ("Status", "ステータス"),
    "date": ("Date", "日付"),
    "accepted": ("Accepted", "採用"),
    "rejected": ("Rejected", "却下"),
    "superseded": ("Superseded", "置換済み"),
    "supersedes": ("Supersedes", "置換元"),
    "superseded_by": ("Superseded by", "置換先"),
    "amends": ("Amends", "改訂対象"),
    "amended_by": ("Amended by", "改訂先"),
    "reopens": ("Reopens", "再採用"),
    "which_rejected": (", which rejected ", " で却下した "),
    "context": ("Context", "背景"),
    "decision": ("Decision", "決定"),
    "options": ("Options", "選択肢"),
    "losers": ("Rejected alternatives", "却下した案"),
    "won": ("chosen", "採用"),
    "lost": ("rejected", "不採用"),
    "full_stop": (". ", "。"),
    "chosen": ("Chosen", "採用"),
    "instead": ("Instead", "代わりに"),
    "reason": ("Reason", "理由"),
    "why_rejected": ("Why rejected", "却下の理由"),
    "why_not": ("Why the others lost", "捨てた理由"),
    "open": ("Open points", "注意点・未解決"),
    "revisit": ("Revisit when", "再検討の条件"),
}
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")


def language_of(text: str) -> Language:
    return "ja" if _JAPANESE.search(text) else "en"


def label(name: str, language: Language) -> str:
    english, japanese = _LABELS[name]
    return japanese if language == "ja" else english
