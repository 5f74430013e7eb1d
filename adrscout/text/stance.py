"""What a sentence wants, what it wants rid of, and what it would keep.

An English cue governs the words after it, and a Japanese one the words before it.
"""

from collections.abc import Collection, Iterable
from enum import IntEnum
from functools import lru_cache

from adrscout.text.cues import Cues, keys_of
from adrscout.text.negation import ENGLISH_NEGATIONS, JAPANESE_NEGATIONS
from adrscout.text.words import Word


class Stance(IntEnum):
    WANTED = 0
    UNWANTED = 1
    """To be removed, replaced or done without."""
    KEPT = 2
    """To stay as it is."""
    MENTIONED = 3
    """Named with no wish either way, as in a question."""


_REMOVES = Cues(
    "drop, remove, delete, ditch, abandon, abolish, retire, scrap, eliminate, disable, stop, forbid, ban, prohibit",
    "deprecate, uninstall, decommission, discontinue, sunset, purge, prevent, kill, strip, rid of, turn off",
    "switch off, rip out, tear out, take out, phase out, give up, do away with, no longer, no more",
)
_TURNS_DOWN = Cues("avoid, reject, decline, rule out, decide against, turn down")
_REPLACES = Cues(
    "replace, swap, swap out, exchange, trade, instead of, rather than, in place of, as opposed to, without",
    "away from, move off, migrate off",
)
MOVES = Cues(
    "switch, move, migrate, change, convert, port, transition, rewrite",
    "移行, 乗り換える, 乗り換え, 変更, 変える, 替える, 切り替える, 切り替え",
    "置き換える, 置き換え, 差し替える, 移す, 移る",
)
_PREFERS = Cues("prefer, choose, chose, chosen, pick, select, favor, favour")
_KEEPS = Cues("keep, kept, stay on, stay with, retain, stick with, stick to, continue to, continue with, existing")
_REMOVES_LAST = Cues(
    "やめる, やめ, 止める, 廃止, 撤廃, 撤去, 削除, 除去, 外す, なくす, 無くす, 捨てる, 消す",
    "取り除く, 剥がす, 脱却, 無効",
    "禁止, 代わり, は 無い, だ 無い, なし, 無し, 抜き, 不要, 要る ない",
)
_TURNS_DOWN_LAST = Cues("却下, 不採用, 見送る, 見送り, 避ける")
_SWAPS_LAST = Cues("置き換える, 置き換え, 差し替える, 置換")
_KEEPS_LAST = Cues("侭, 維持, 残す, 通り, 続ける, 継続")
_DECLINES_LAST = Cues(*(" ".join(run) for run in JAPANESE_NEGATIONS))
_BRINGS_IN = Cues(
    "add, adopt, introduce, implement, support, allow, make, create, provide, enable, put, give, new, option",
    "try, install, bring, start, build, set, consider",
    "追加, 足す, 採用, 導入, 実装, 対応, 入れる, 作る, 付ける, 持つ, 新規",
)

_CLAUSE_ENDS = frozenset(
    {".", "。", "?", "!", "\n", ";", ",", "、", ":", "(", ")", "—", "→"}
    | {"and", "but", "so", "then", "because", "since", "when", "if", "until", "unless", "while"}
)
_PHRASE_ENDS = _CLAUSE_ENDS | {"with", "to", "by", "for", "in", "into", "onto", "from", "use"}
_JAPANESE_ENDS = _CLAUSE_ENDS | {"て", "で", "が", "けれど", "から", "ば", "たら", "ず", "無い"}
_LIST_JOINTS = frozenset({",", "and"})
_PASSIVES = frozenset({"be", "is", "are", "was", "were", "been", "being", "gets", "got"})
_DESCRIBING = frozenset({"is", "are", "was", "were", "does", "did", "has", "can", "could"})
"""With "not", these say how things are, and ask for nothing to go."""
_NOBODY = frozenset({"nobody", "nothing", "none"})
_JAPANESE_NOT = frozenset({"ない", "ず"})
_FARTHEST = 16
"""The most words that one cue governs."""


def stances(words: list[Word], read_negation: bool = True) -> list[Stance]:
    """Give each word's stance. A record's own "we will not X" is read without negation: X is what it rejects."""
    sentence = _Sentence([word for word in words if not word.is_extra])
    sentence.read_keeping()
    if read_negation:
        sentence.read_negations()
    sentence.read_removals()
    sentence.read_moves()
    found: list[Stance] = []
    plain = iter(sentence.stances)
    for word in words:  # a part of a word has the stance of the whole
        found.append((found[-1] if found else Stance.WANTED) if word.is_extra else next(plain))
    return found


@lru_cache(maxsize=50_000)
def names_nothing(term: str) -> bool:
    """Tell whether a word only says what to do with something, as "add" and "remove" do."""
    verbs = (_BRINGS_IN, _REMOVES, _REPLACES, MOVES, _KEEPS, _TURNS_DOWN, _REMOVES_LAST, _TURNS_DOWN_LAST)
    return any(cues.length_at([term], 0) for cues in verbs)


class _Sentence:
    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._keys = keys_of(words)
        self.stances = [Stance.WANTED] * len(words)

    def read_keeping(self) -> None:
        for cue in _KEEPS.spans(self._keys):
            self._mark(self._after(cue.stop, _PHRASE_ENDS), Stance.KEPT)
        for cue in _KEEPS_LAST.spans(self._keys):
            self._mark(self._before(cue.start, _JAPANESE_ENDS), Stance.KEPT)

    def read_negations(self) -> None:
        for place, key in enumerate(self._keys):
            if (
                (key in ENGLISH_NEGATIONS or self._words[place].lemma in _NOBODY)
                and key != "without"
                and self._key(place - 1) != "why"
            ):
                verb = self._key(place - 1) if key == "not" else key.removesuffix("n't").removesuffix("not")
                describes = verb in _DESCRIBING or key == "can't"
                self._mark(self._after(place + 1, _CLAUSE_ENDS), Stance.MENTIONED if describes else Stance.UNWANTED)
                if self._key(place - 1) in _PASSIVES or self._key(place + 1) == "be":  # "X is not adopted"
                    self._mark(self._before(place, _CLAUSE_ENDS), Stance.MENTIONED)
        for cue in _TURNS_DOWN.spans(self._keys):
            self._mark_object(cue)
        for cue in _TURNS_DOWN_LAST.spans(self._keys):
            self._mark_before(cue)
        for cue in [*_DECLINES_LAST.spans(self._keys), *self._final_negation()]:
            if self._declines(cue):
                self._mark(self._before(cue.start, _JAPANESE_ENDS), Stance.UNWANTED)

    def _final_negation(self) -> list[range]:
        """Any verb declines when its ない ends the sentence, as in 書き込まない."""
        last = len(self._keys) - 1 - (self._key(len(self._keys) - 1) in _CLAUSE_ENDS)
        return [range(last, last + 1)] if self._key(last) == "ない" else []

    def _declines(self, cue: range) -> bool:
        """ません declines only as its plain form would: 使いません does, and 構いません does not."""
        if self._key(cue.stop) in ("か", "ば", "と"):  # an invitation, or a condition
            return False
        if self._key(cue.start - 1) == "ます":
            return _DECLINES_LAST.occur([self._key(cue.start - 2), "ない"])
        return True

    def read_removals(self) -> None:
        for cue in _REMOVES.spans(self._keys):
            # In "remove the support for X", nothing up to the end of the clause is wanted.
            self._mark(self._after(cue.stop, _CLAUSE_ENDS | {"use", "favor", "favour"}), Stance.MENTIONED)
            self._mark_object(cue)
        for cue in _REPLACES.spans(self._keys):
            self._mark_object(cue)
        for cue in _REMOVES_LAST.spans(self._keys):
            if not self._describes_next_word(cue):
                self._mark_before(cue)

    def _describes_next_word(self, cue: range) -> bool:
        """ログを消すジョブ is a job that deletes logs. It asks for nothing to go."""
        is_plain_verb = self._words[cue.stop - 1].surface.endswith(("す", "る"))
        return is_plain_verb and any(word.term for word in self._words[cue.stop : cue.stop + 1])

    def _mark_before(self, cue: range) -> None:
        self._mark(self._before(cue.start, _JAPANESE_ENDS), self._removal(self._is_negated_last(cue)))

    def _mark_object(self, cue: range) -> None:
        """Mark what an English verb removes: what follows it, or what stands before it in "X was dropped"."""
        is_label = cue.start == 0 and self._key(cue.stop) == ":"  # "Rejected: X"
        governed = self._after(cue.stop + is_label, _PHRASE_ENDS)
        is_passive = self._words[cue.start].lemma.endswith("ed") and self._key(cue.start - 1) in _PASSIVES | {"not"}
        if is_passive or not governed:
            governed = self._before(cue.start - (self._key(cue.start - 1) == ":"), _CLAUSE_ENDS - {"and"})
        lead = self._before(cue.start, _CLAUSE_ENDS)[:3]
        is_negated = any(self._keys[place] in ENGLISH_NEGATIONS for place in lead)
        self._mark(governed, self._removal(is_negated))
        self._mark(cue, Stance.MENTIONED)

    def _is_negated_last(self, cue: range) -> bool:
        ending = [key for key in self._keys[cue.stop : cue.stop + 3] if key not in ("為る", "ます", "たい", "は")]
        return bool(ending) and ending[0] in _JAPANESE_NOT | {"無い"} and "か" not in self._keys[cue.stop :]

    @staticmethod
    def _removal(is_negated: bool) -> Stance:
        return Stance.KEPT if is_negated else Stance.UNWANTED

    def read_moves(self) -> None:
        """Read what is left behind: "switch from X", "prefer Y over X", "X → Y", Xから移行 and XをYに置き換える."""
        for cue in MOVES.spans(self._keys):
            if source := self._find("from", self._after(cue.stop, _CLAUSE_ENDS)):
                self._leave(self._after(source + 1, _PHRASE_ENDS), cue)
            if source := self._find("から", self._before(cue.start, _CLAUSE_ENDS)):
                self._leave(self._before(source, _JAPANESE_ENDS | {"を", "は"}), cue)
            elif self._key(cue.start - 1) in ("に", "で", "へ"):
                self._leave(self._moved_object(cue), cue)
        for cue in _PREFERS.spans(self._keys):
            if loser := self._find("over", self._after(cue.stop, _CLAUSE_ENDS)):
                self._mark(self._after(loser + 1, _PHRASE_ENDS), Stance.UNWANTED)
        if arrow := self._find("→", range(len(self._keys))):
            self._mark(self._before(arrow, _PHRASE_ENDS)[:1], Stance.UNWANTED)

    def _moved_object(self, move: range) -> list[int]:
        """KyselyをDrizzleに切り替える leaves Kysely behind, but ツールチェーンをBunに移行する keeps its subject."""
        moved = self._before(self._find("を", self._before(move.start, _CLAUSE_ENDS)), _JAPANESE_ENDS)
        if _SWAPS_LAST.length_at(self._keys, move.start):
            return moved
        return [place for place in moved[:1] if self._words[place].surface.isascii()]

    def _leave(self, source: list[int], move: range) -> None:
        is_negated = self._key(move.start - 1) in ENGLISH_NEGATIONS or self._is_negated_last(move)
        self._mark(source, self._removal(is_negated))

    def _key(self, place: int) -> str:
        return self._keys[place] if 0 <= place < len(self._keys) else ""

    def _find(self, key: str, places: Iterable[int]) -> int:
        """Give the first of some places that holds a key. None can be at the start, so 0 means that none does."""
        return next((place for place in places if self._keys[place] == key), 0)

    def _after(self, start: int, ends: Collection[str]) -> list[int]:
        return self._reach(range(start, len(self._keys)), ends)

    def _before(self, stop: int, ends: Collection[str]) -> list[int]:
        return self._reach(range(stop - 1, -1, -1), ends)

    def _reach(self, places: range, ends: Collection[str]) -> list[int]:
        reached: list[int] = []
        opening, closing = "()" if places.step > 0 else ")("
        is_aside = False
        for place in places[:_FARTHEST]:
            key = self._keys[place]
            if is_aside or key == opening:  # an aside has the stance of what it explains
                is_aside = key != closing
                reached.append(place)
                continue
            is_particle = not reached and key not in _CLAUSE_ENDS  # as in "Xではなく" or "stop to ask"
            if key in ends and not is_particle and not self._joins_names(place):
                break
            reached.append(place)
        return reached

    def _joins_names(self, place: int) -> bool:
        """In "drop Kafka and Redis" the cue reaches on, and in "drop Kafka and use Redis" it does not."""
        if self._keys[place] not in _LIST_JOINTS or not 0 < place < len(self._words) - 1:
            return False
        return all(self._words[side].surface[0].isupper() and self._words[side].term for side in (place - 1, place + 1))

    def _mark(self, places: Iterable[int], stance: Stance) -> None:
        for place in places:
            self.stances[place] = stance
