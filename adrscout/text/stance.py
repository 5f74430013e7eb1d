"""What a text wants, what it wants rid of, and whether it proposes anything at all."""

from enum import IntEnum

from adrscout.text.words import Word


class Stance(IntEnum):
    WANTED = 0
    UNWANTED = 1
    """To be removed, replaced or done without."""
    KEPT = 2
    """To stay as it is."""


def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


# An English cue governs the words after it, and a Japanese one the words before it.
_REMOVE_NEXT = _phrases(
    "drop,dropping,remove,removing,delete,ditch,abandon,abolish,retire,scrap,eliminate,disable,stop,replace,replacing,"
    "swap,rid of,instead of,rather than,in place of,away from,without,turn off,no longer,no more,forbid,ban,deprecate"
)
_NEGATE_NEXT = _phrases("not,no,never,don't,won't,doesn't,avoid")
_KEEP_NEXT = _phrases("keep,keeping,stay,staying,retain,stick with,existing")
_MOVE = frozenset(
    {"switch", "switching", "move", "moving", "migrate", "migrating", "change", "convert", "port", "移行", "乗り換える"}
    | {"変更", "変える", "切り替える", "置き換える", "移す", "差し替える", "乗り換え", "替える", "切り替え"}
)
_REMOVE_LAST = _phrases(
    "やめる,止める,廃止,撤廃,撤去,削除,外す,なくす,無くす,捨てる,消す,取り除く,代わり,禁止,"
    "で は 無い,だ は 無い,だ 無い,なし,無し,抜き,不要,要る ない,積もり は 無い"
)
_NEGATE_LAST = _phrases("ず,ない で,為る ない,使う ない,入れる ない")
_KEEP_LAST = _phrases("侭,維持,残す,通り")
_CUES = _REMOVE_NEXT | _NEGATE_NEXT | _KEEP_NEXT | _REMOVE_LAST | _NEGATE_LAST | _KEEP_LAST
_CUE_STARTS = {cue[0] for cue in _CUES} | {"from", "から"}
_ENGLISH_BREAKS = frozenset(
    {"with", "to", "and", "but", "so", "then", "because", "by", "for", "in", "from", "when", "if"}
)
_JAPANESE_BREAKS = frozenset({"て", "で", "が", "けれど", "から", "ば", "たら", "ず", "無い"})
_SENTENCE_ENDS = frozenset({".", "。", "?", "!", "\n", ";"})
_BREAKS = _SENTENCE_ENDS | {",", "、", ":", "(", ")"}

# Everyday work that proposes no design. English says so at the start of a sentence, and Japanese at the end.
_CHORES = frozenset(
    """fix explain list show draft resolve summarize summarise describe review debug investigate rebase commit push
    run rerun upgrade update clean tidy document write find check
    直す 修正 説明 要約 教える 調べる 調査 レビュー 確認 更新 コミット 実行 考える 解消""".split()  # noqa: SIM905
)
_CHANGE = _MOVE | frozenset(
    "instead rather replace adopt let let's should allow support make use want i'd we'd たい 欲しい 様".split()  # noqa: SIM905
)
_ADDITION = frozenset({"add", "adding", "足す", "追加"})
_QUESTIONS = frozenset(
    {"what", "what's", "where", "how", "why", "which", "who", "does", "何", "どこ", "何処", "何故", "どの"}
)


def stances(words: list[Word], read_negation: bool = True) -> list[Stance]:
    """Give each word's stance. A record's own "we will not X" is read without negation: X is what it rejects."""
    lemmas = [word.lemma for word in words] + ["$"]
    found = [Stance.WANTED] * len(words)
    cues = [(_KEEP_NEXT, _KEEP_LAST, Stance.KEPT), (_REMOVE_NEXT, _REMOVE_LAST, Stance.UNWANTED)]
    cues += [(_NEGATE_NEXT, _NEGATE_LAST, Stance.UNWANTED)] if read_negation else []
    moves = not _MOVE.isdisjoint(lemmas)
    for index, lemma in enumerate(lemmas[:-1]):
        if lemma not in _CUE_STARTS:
            continue
        openings = [tuple(lemmas[index : index + length]) for length in (1, 2, 3)]
        for forward, backward, stance in cues:
            if cue := next((opening for opening in openings if opening in forward), None):
                _mark(found, lemmas, range(index + len(cue), len(words)), _ENGLISH_BREAKS, stance)
            elif not backward.isdisjoint(openings) and lemmas[index - 1] != "ます":  # 構いません asks nothing to go
                _mark(found, lemmas, range(index - 1, -1, -1), _JAPANESE_BREAKS, stance)
        if moves and lemma == "from" and _comes(lemmas[max(0, index - 8) : index][::-1], _MOVE):
            _mark(found, lemmas, range(index + 1, len(words)), _ENGLISH_BREAKS, Stance.UNWANTED)
        if moves and lemma == "から" and _comes(lemmas[index + 1 : index + 12], _MOVE):
            _mark(found, lemmas, range(index - 1, -1, -1), _JAPANESE_BREAKS | {"を", "は"}, Stance.UNWANTED)
    return found


def _comes(lemmas: list[str], wanted: frozenset[str]) -> bool:
    return next((lemma for lemma in lemmas if lemma in wanted or lemma in _SENTENCE_ENDS), "") in wanted


def _mark(found: list[Stance], lemmas: list[str], reach: range, breaks: frozenset[str], stance: Stance) -> None:
    for step, index in enumerate(reach[:12]):
        if lemmas[index] in _BREAKS or (step > 0 and lemmas[index] in breaks):
            return
        found[index] = stance


def split_sentences(words: list[Word]) -> list[list[Word]]:
    sentences: list[list[Word]] = [[]]
    for word in words:
        sentences[-1].append(word)
        if word.lemma in _SENTENCE_ENDS:
            sentences.append([])
    return [sentence for sentence in sentences if any(word.term for word in sentence)]


def asks_for_change(words: list[Word]) -> bool:
    return any(word.lemma in _CHANGE for word in words)


def asks_for_addition(words: list[Word]) -> bool:
    return any(word.lemma in _ADDITION for word in words)


def is_chore(sentence: list[Word]) -> bool:
    """Tell whether a sentence is routine work or a question about the code. "Can we X?" is neither: it proposes X."""
    lemmas = [word.lemma for word in sentence]
    if lemmas[:2] in (["why", "not"], ["why", "don't"], ["how", "about"], ["what", "about"], ["what", "if"]):
        return False
    asks = lemmas[-1] in ("?", "か") and (
        lemmas[0] in _QUESTIONS or any(not w.isascii() and w in _QUESTIONS for w in lemmas)
    )
    content = [word.lemma for word in sentence if word.term]
    verbs = [content[0]] if content[0].isascii() and content[-1].isascii() else [content[-1]]
    return (asks and "たら" not in [word.surface for word in sentence]) or (
        "たい" not in lemmas and verbs[0] in _CHORES
    )
