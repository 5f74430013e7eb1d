import subprocess
import sys
from pathlib import Path

from adrscout.text import lexicon
from corpora.lexicon import table_text


def test_the_compiled_concepts_are_those_of_the_glossary():
    assert Path(lexicon.path_of("concepts")).read_text("utf-8") == table_text("concepts")


def test_a_key_is_found_whole_or_not_at_all():
    assert "ブレース" in lexicon.look_up("english", "brace")
    assert lexicon.look_up("english", "brac") == []
    assert lexicon.look_up("english", "zzzzzz") == []


def test_english_never_opens_the_japanese_dictionary(write):
    write("docs/adr/0001-x.md", "# Braces — not “indentation” → Привет 🎉\n\nStatus: rejected\n")
    write(".adrscout.toml", '[glossary]\nbraces = ["curlies"]')
    program = (
        "import sys, adrscout; print(len(adrscout.Scout().check('curlies — ok').findings), 'sudachipy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["1", "False"]
