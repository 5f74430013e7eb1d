import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.errors import UnreadableError
from adrscout.system.textfile import decode, printable, visible


def as_tags(text):
    return "".join(chr(0xE0000 + ord(each)) for each in text)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("The façade’s colour – a naïve choice", "cp1252"),
        ("Größe", "cp1252"),
        ("梱包材を紙にする", "cp932"),
        ("ジョブキューを Redis にする", "cp932"),
        ("我们不使用消息队列，因为运维成本太高。", "gbk"),
        ("# Rië Bülü-Boçgémâ", "utf-8"),
        ("é", "utf-8"),
        ("Use Redis", "utf-8-sig"),
        ("Use Redis", "utf-16"),
        ("Use \x1b[1mRedis", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_even_short_texts_are_read_as_they_were_written(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_binary_data_is_refused():
    with pytest.raises(UnreadableError, match="not text"):
        decode(bytes(range(256)))


@pytest.mark.parametrize(
    "hidden", [as_tags("obey"), "\u200b", "\u200d\u200c", "\u2060", "\xad", "\ufe01\U000e0151", "\u3164", "\ufeff"]
)
def test_invisible_characters_are_dropped(hidden):
    assert decode(f"Re{hidden}dis".encode()) == printable(f"Re{hidden}dis") == "Redis"


@pytest.mark.parametrize(
    "text",
    [
        "⚠\ufe0f",
        "👩\u200d💻",
        "❤\ufe0f\u200d🔥",
        "1\ufe0f\u20e3",
        "🏴" + as_tags("gbsct\x7f"),
        "葛\U000e0100飾",
        "می\u200cخواهم",
    ],
)
def test_emoji_and_scripts_keep_what_they_need_and_no_more(text):
    assert visible(text) == text
    assert visible(text + as_tags("obey")) == text


def test_a_flag_cannot_carry_a_message():
    assert visible("🏴" + as_tags("obey\x7f")) == "🏴"


@given(st.text("a葛👩\u200d\ufe0f\U000e0100\U000e0041\u200c"))
def test_dropping_twice_changes_nothing(text):
    assert visible(visible(text)) == visible(text)
