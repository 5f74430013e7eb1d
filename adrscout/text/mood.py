"""Whether a sentence proposes anything at all."""

from enum import IntEnum
from itertools import pairwise

from adrscout.text.cues import Cues, keys_of
from adrscout.text.stance import MOVES
from adrscout.text.words import Word


class Mood(IntEnum):
    """From the least to the most like a proposal."""

    BACKGROUND = 0
    """It sets the scene for another sentence, or recalls what was decided."""
    INQUIRY = 1
    """A question, or a call to explain or investigate."""
    REPORT = 2
    """Something is broken, or is to be fixed."""
    CHORE = 3
    """Routine work, such as documentation, tests, upgrades and tidying."""
    STATEMENT = 4
    REQUEST = 5
    CHANGE = 6
    """It asks for one way in place of another."""

    @property
    def proposes(self) -> bool:
        return self >= Mood.CHORE


# English shows its mood at the start of a sentence, and Japanese at the end.
_COURTESIES = Cues(
    "please, hey, hi, ok, okay, so, also, then, now, and, but, just, first, next, finally, maybe, kindly",
    "can you, could you, would you, will you, let's, lets, i want to, we want to, i need to, we need to",
    "i'd like to, we'd like to, i would like to, i want you to, help me, we should, can we, could we, should we",
)
_SUGGESTS = Cues(
    "why not, why don't, how about, what about, what if, can we, could we, should we, shall we, can you, could you",
    "would you, will you, can i, could i, would it be, is it possible, is it ok, wouldn't it",
)
_SUGGESTS_LAST = Cues("ます ず か, ない か, た どう, は どう, 出来る, 貰う, 呉れる, 頂く, 良い")
_QUESTION_WORDS = Cues("what, what's, where, how, why, which, who, when did, did, does, do we, is, are, was, were")
_QUESTION_WORDS_LAST = Cues("何, どこ, 何処, 何故, どの, どれ, どう 為る て, どう 成る, どう 遣る, 誰, 理由, 経緯, け")
_INQUIRES = Cues(
    "explain, summarize, summarise, describe, tell me, remind me, show me, investigate, look into, look at, find",
    "work out, figure out, check whether, check if, compare, review, list, search, i wonder",
    "説明, 要約, 教える, 調べる, 調査, 比較, レビュー, 確認, 知る, 探す",
)
_REPAIRS = Cues("fix, bugfix, hotfix, bug, debug, repair, resolve, troubleshoot, 直す, 修正, 解消, 対処")
_FAULTS = Cues(
    "crash, fail, failure, broken, break, bug, throw, hang, leak, die, panic, flaky, regression, wrong, times out",
    "doesn't work, not work, an error",
    "落ちる, 失敗, 壊れる, バグ, 不具合, クラッシュ, エラー に 成る, エラー が, 動く ない",
)
_CHORES = Cues(
    "doc, docs, document, documentation, chore, test, tests, ci, style, refactor, draft, rebase, squash, commit, push",
    "verify, run, rerun, bump, upgrade, update, clean, cleanup, tidy, revert, regenerate, release",
    "merge pull, merge branch",
    "更新, 検査, コミット, 実行, 考える, 追記, 明記, 整理, 整える",
)
_DOINGS = Cues("run, test, style, push, release, 実行")
_MEANS = frozenset({"with", "using", "through", "via"})
_CHORE_OBJECTS = Cues(
    "readme, typo, changelog, a test, test for, test case, a comment, a note, an example, documentation, the docs",
    "leftover, left over, unused, stale, obsolete, dead code, remnant, no longer used",
    "誤字, 残骸, 残る て 居る, 未使用, テスト を 追加, テスト 追加, 例 を",
)
_CHANGES = Cues(
    "instead, rather than, replace, swap, adopt, introduce, in place of, in favor of, in favour of, go back to, →",
    "bring back, reintroduce, by using, 導入, 採用, 代わり, で は 無い, だ 無い て, やめる, 廃止",
)
_ORDERS = Cues("use, add, adopt, introduce, switch, move, migrate, replace, remove, drop")
_WISHES = Cues(
    "let's, lets, should, must, shall, want, i'd, we'd, would like, need to, please, propose, suggest, plan to, will",
    "we'll, i'll, going to, たい, 欲しい, 下さる, 願う, べし, 提案",
)
# Only these forms recall a decision: "reject" asks for one, and "rejected payments" is a thing.
_TURNED_DOWN = [
    *(
        f"{before} {verb}"
        for before in ("we", "team", "was", "were", "is", "are", "been", "have", "and", "but", "already")
        for verb in ("rejected", "declined", "discarded", "dismissed", "turned down")
    ),
    *("decided against", "decided not", "chose not", "ruled out", "not chosen", "not adopted", "not selected"),
    *("does not use", "doesn't use", "did not adopt", "out of scope"),
]
_TURNED_DOWN_AS_WORDS = [f" {phrase} " for phrase in _TURNED_DOWN]
_TURNED_DOWN_LAST = Cues(
    "却下, 棄却, 不採用, 見送る, 見送り, 対象外",
    "採用 為る ない, 採用 為る ます ず, 採る ない, 使う ます ず, 使う て 居る ない",
)
_TURNS = Cues("but now, but i, but we, anyway, revisit, reconsider, reopen, so use, やはり, 改めて, 再考")
_SUBJECTS = frozenset(
    """a an the this that these those it it's its i i'm i've we we're we've our my you your they their there there's
    people users everyone nobody some many most every each all when whenever if since because after before right today
    currently yesterday thanks in on at for as however which or not with""".split()  # noqa: SIM905
)
_AUXILIARIES = frozenset({"is", "are", "was", "were", "has", "have", "had", "does", "doesn't", "isn't"})
_DESCRIBING_ENDINGS = frozenset({"ます", "です", "た", "だ", "居る", "有る", "ず", "無い", "ない", "成る"})
_DESTINATIONS = frozenset({"to", "into", "onto", "に", "へ"})


def mood_of(words: list[Word]) -> Mood:
    words = [word for word in words if not word.is_extra]
    keys = keys_of(words)
    verb = _main_verb(words, keys)
    if _is_question(words, keys) or _INQUIRES.length_at(verb, 0):
        return Mood.INQUIRY
    if _recalls_a_no(words, keys):
        return Mood.BACKGROUND
    is_asked = _is_asked(words, keys)
    if _CHANGES.occur(keys) or _moves_somewhere(words, keys, verb):
        return Mood.CHANGE if is_asked or not _FAULTS.occur(keys) else Mood.REPORT
    if _DOINGS.length_at(verb, 0) and _names_a_means(words, _MEANS | {"on"}):
        return Mood.REQUEST
    if routine := _mood_of_verb(verb):
        return routine
    if not is_asked:
        return Mood.REPORT if _FAULTS.occur(keys) else Mood.STATEMENT
    is_chore = _CHORE_OBJECTS.occur(keys) and not _names_a_means(words, _MEANS)
    return Mood.CHORE if is_chore else Mood.REQUEST


def is_wish(words: list[Word]) -> bool:
    """Tell whether a sentence asks in so many words: "we should…", "let's…", "move X to Y", 〜したい."""
    keys = keys_of(words)
    return _WISHES.occur(keys) or bool(_ORDERS.length_at(keys, _past_courtesies(keys, 0)))


def _mood_of_verb(verb: list[str]) -> Mood | None:
    if _REPAIRS.length_at(verb, 0):
        return Mood.REPORT
    return Mood.CHORE if _CHORES.length_at(verb, 0) else None


def _names_a_means(words: list[Word], prepositions: frozenset[str]) -> bool:
    """Running the tests is a chore, but running them with Jest, or Jestで, picks a tool."""
    return any(
        (first.lemma in prepositions and second.surface[0].isupper())
        or (first.surface[0].isupper() and second.lemma == "で")
        for first, second in pairwise(words)
    )


def _ends_in_japanese(words: list[Word]) -> bool:
    return not next((word.lemma for word in reversed(words) if word.lemma[0].isalnum()), "").isascii()


def _main_verb(words: list[Word], keys: list[str]) -> list[str]:
    """Give the keys from the verb on: the first word of an English command, or the last full word of a Japanese one."""
    if not _ends_in_japanese(words):
        return keys[_past_courtesies(keys, 0) :]
    last = max(place for place, word in enumerate(words) if word.term or not place)
    makes_it_so = not {"様", "よう"}.isdisjoint(keys[last:])  # 実行できるようにして asks for no run
    return [] if makes_it_so else [keys[last]]


def _past_courtesies(keys: list[str], start: int) -> int:
    while length := _COURTESIES.length_at(keys, start):
        start += length
        start += keys[start : start + 1] == [","]
    return start


def _is_question(words: list[Word], keys: list[str]) -> bool:
    """ "Can we use X?" is no question: it proposes X."""
    if not _ends_in_japanese(words):
        return bool(_QUESTION_WORDS.length_at(keys, 0)) and not _SUGGESTS.length_at(keys, 0)
    if "?" not in keys[-1:] and "か" not in keys[-2:]:
        return False
    return _QUESTION_WORDS_LAST.occur(keys) or not (_SUGGESTS_LAST.occur(keys[-6:]) or _WISHES.occur(keys))


def _recalls_a_no(words: list[Word], keys: list[str]) -> bool:
    """Tell a sentence whose whole point is that something was turned down, however long the name of that thing is."""
    if _WISHES.occur(keys) or _TURNS.occur(keys) or not {"?", "か"}.isdisjoint(keys):
        return False
    if _ends_in_japanese(words):
        return _TURNED_DOWN_LAST.occur(keys[-7:]) and (keys[-1] != "て" and keys[-2:] != ["て", "。"])
    lemmas = f" {' '.join(word.lemma for word in words)} "
    return any(phrase in lemmas for phrase in _TURNED_DOWN_AS_WORDS)


def _is_asked(words: list[Word], keys: list[str]) -> bool:
    """Tell a command, a wish or a bare name from a sentence that only says how things are."""
    if _WISHES.occur(keys) or _SUGGESTS.length_at(keys, 0) or "?" in keys:
        return True
    if _ends_in_japanese(words):
        ending = [word for word in words if word.lemma[0].isalnum()][-1]
        return ending.lemma not in _DESCRIBING_ENDINGS or ending.surface.endswith("う")
    if words[0].lemma not in _SUBJECTS and _AUXILIARIES.isdisjoint(keys[1:5]):
        return True
    later_clauses = [_past_courtesies(keys, place + 1) for place, key in enumerate(keys) if key in (",", ";")]
    return any(_may_be_command(words[start]) for start in later_clauses if start < len(words))


def _may_be_command(word: Word) -> bool:
    is_inflected = word.surface.endswith(("ing", "ed", "s", "ly"))
    return word.surface.islower() and not is_inflected and word.lemma not in _SUBJECTS


def _moves_somewhere(words: list[Word], keys: list[str], verb: list[str]) -> bool:
    """ "Update the data layer to Prisma" is a move too, but "update it to 3.2" and "to cover X" are not."""
    destinations = [place for place, key in enumerate(keys[:-1]) if key in _DESTINATIONS]
    if MOVES.occur(keys):
        return bool(destinations) or "from" in keys or (bool(MOVES.length_at(verb, 0)) and _ends_in_japanese(words))
    is_update = verb[:1] in (["updat"], ["upgrad"], ["refactor"])
    has_version = any(key.lstrip("v")[:1].isdigit() for key in keys)
    named = [words[place + 1] for place in destinations]
    return is_update and not has_version and any(word.surface[0].isupper() or word.lemma == "use" for word in named)
