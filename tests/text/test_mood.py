import pytest

from adrscout.text.mood import Mood, mood_of
from adrscout.text.words import tokenize

EXAMPLES = {
    Mood.BACKGROUND: ["We decided against Zorp.", "Zorp, with all its plug-ins, was rejected.", "Zorp は見送った。"],
    Mood.INQUIRY: [
        "Where is the queue defined?", "Why did we drop Zorp?", "Is Zorp still in use?", "Please explain the queue",
        "なぜ Zorp をやめたの？", "Zorp の使い方を教えて",
    ],
    Mood.REPORT: ["Fix the crash", "Fixed the import", "The driver crashes", "この警告を直して", "Zorp が落ちます"],
    Mood.CHORE: ["Update Zorp to 3.2", "Document the queue", "Add a test for the queue", "README を更新して"],
    Mood.STATEMENT: ["The queue lives in Zorp.", "キューは Zorp にあります。"],
    Mood.REQUEST: [
        "job queue", "Can we use a queue?", "Why not use a queue?", "When it is full, send a mail", "ジョブキュー",
        "Run the tests on Zorp", "Build the docs with Zorp",
        "キューがほしい", "キューを使いませんか？", "キューから実行できるようにして",
    ],
    Mood.CHANGE: [
        "Update the data layer to Zorp", "Fix the slow queries by switching to Zorp", "This change replaces Zorp",
        "Zorp に移行したい",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("text", "mood"), [(text, mood) for mood, texts in EXAMPLES.items() for text in texts])
def test_moods(text, mood):
    assert mood_of(tokenize(text)) is mood
