import re

import pytest

from adrscout import Scout
from adrscout.reading.phrases import compiled
from adrscout.reading.reader import read_records
from adrscout.text.language import language_of, language_of_request, other_languages, vocabulary_file
from adrscout.text.vocabulary import Vocabulary, reading_in

RECORDS = {
    "de": "# Ablage der Rechnungen\n\nStatus: Angenommen\n\n## Betrachtete Optionen\n\n- Papier\n- Mikrofilm\n\n"
    "## Entscheidung\n\nGewählte Option: Papier, weil es hält. Wir verwenden keine Disketten.\n",
    "fr": "# Classement des factures\n\nStatut : Validée\n\n## Options étudiées\n\n- Papier\n- Microfilm\n\n"
    "## Décision\n\nOption retenue : Papier, car il dure. Nous n'utiliserons pas de disquettes.\n",
    "es": "# Archivo de facturas\n\nEstado: Aprobada\n\n## Opciones consideradas\n\n- Papel\n- Microfilme\n\n"
    "## Decisión\n\nOpción elegida: Papel, porque dura. No usaremos disquetes.\n",
    "pt": "# Arquivo de faturas\n\nStatus: Aprovada\n\n## Opções consideradas\n\n- Papel\n- Microfilme\n\n"
    "## Decisão\n\nOpção escolhida: Papel, pois dura. Não usaremos disquetes.\n",
    "zh": "# 发票存档\n\n状态：已批准\n\n## 候选方案\n\n- 方案 A：纸张（采用）\n- 方案 B：缩微胶片\n\n"
    "## 决策\n\n我们选择纸张。不使用软盘。\n",
}


@pytest.mark.parametrize(
    ("language", "rejected"),
    [
        ("de", {"Mikrofilm", "Disketten"}),
        ("fr", {"Microfilm", "disquettes"}),
        ("es", {"Microfilme", "disquetes"}),
        ("pt", {"Microfilme", "disquetes"}),
        ("zh", {"缩微胶片", "软盘"}),
    ],
)
def test_a_record_is_read_in_its_language(language, rejected):
    record = read_records(RECORDS[language], "0001-x.md")[0].record
    assert (record.language, record.status) == (language, "accepted")
    assert {each.name for each in record.rejections} == rejected


@pytest.mark.parametrize(
    ("language", "asked"),
    [("de", "Diskette"), ("fr", "une disquette"), ("es", "una factura"), ("pt", "uma fatura"), ("zh", "把胶片寄走")],
)
def test_another_form_of_a_word_finds_the_record(write, language, asked):
    write("docs/adr/0001-x.md", RECORDS[language])
    assert [each.path for each in Scout().check(asked).findings] == ["docs/adr/0001-x.md"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("# De facto standards\n\nStatus: active\n\nThe die is cast, and the Los Angeles office agrees.", "en"),
        ("# 梱包材\n\n状態: 採用\n", "ja"),
        ("# Fax\n\n## Status\n\nAbgelehnt\n", "de"),
        ("", "en"),
    ],
)
def test_telling_a_records_language(text, language):
    assert language_of(text) == language


@pytest.mark.parametrize(
    ("request_text", "records", "language"),
    [
        ("課金", {"en": 5, "ja": 1}, "ja"),
        ("存档", {"zh": 5, "ja": 0}, "zh"),
        ("請求書をまとめる", {"zh": 5}, "ja"),
        ("Rechnungen", {"de": 5, "en": 1}, "de"),
        ("Keep the invoices", {"de": 5, "en": 1}, "en"),
    ],
)
def test_telling_a_requests_language(request_text, records, language):
    assert language_of_request(request_text, records) == language


def test_a_language_applies_only_to_its_own_records():
    vocabulary = Vocabulary()
    with reading_in("de"):
        assert vocabulary.role("Zustand") == "status"
    assert vocabulary.role("Zustand") is None


@pytest.mark.parametrize("language", other_languages())
def test_every_key_is_known_and_every_pattern_compiles(language):
    tables = {name: table for name, table in vocabulary_file(language).items() if name != "language"}
    for name, table in tables.items():
        assert set(table) <= set(vocabulary_file("en")[name])
        with reading_in(language):
            assert all(isinstance(compiled(source), re.Pattern) for sources in table.values() for source in sources)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Auf Telex verzichten wir."),
        ("de", "Telex darf nicht mehr verwendet werden."),
        ("de", "Telex wurde erwogen, ist aber zu langsam."),
        ("fr", "Telex ne doit jamais être utilisé."),
        ("fr", "Nous avons d'abord testé Telex, mais il est lent."),
        ("es", "Telex no se utilizará."),
        ("es", "Probamos Telex, pero es lento."),
        ("pt", "Telex não deve ser adotado."),
        ("pt", "Testamos Telex, mas é lento."),
        ("zh", "严禁使用 Telex。"),
        ("zh", "我们调研了 Telex，但太慢。"),
    ],
)
def test_passive_refusals_and_options_weighed_in_prose(language, sentence):
    record = read_records(f"{RECORDS[language]}\n{sentence}\n", "0001-x.md")[0].record
    assert "Telex" in {each.name for each in record.rejections}


@pytest.mark.parametrize(
    ("language", "value"),
    [
        ("de", "Teilweise abgelöst durch ADR-7"),
        ("fr", "Remplacée en partie par ADR-7"),
        ("es", "Sustituida parcialmente por ADR-7"),
        ("pt", "Substituída em parte pela ADR-7"),
        ("zh", "部分被 ADR-7 替代"),
    ],
)
def test_a_partial_supersession_leaves_the_record_in_force(language, value):
    text = re.sub(r"(?m)^(\w+ ?[:：] ?)\w+$", rf"\g<1>{value}", RECORDS[language], count=1)
    record = read_records(text, "0001-x.md")[0].record
    assert (record.status, record.links[0].kind) == ("accepted", "amended_by")


@pytest.mark.parametrize("heading", ["二、决策", "（三）决策", "十一. 决策"])
def test_a_heading_may_be_numbered_in_han_numerals(heading):
    with reading_in("zh"):
        assert Vocabulary().role(heading) == "decision"


@pytest.mark.parametrize(
    ("asked", "is_conflict"),
    [
        ("Mikrofilm entfernen", False),
        ("Mikrofilm durch Papier ersetzen", False),
        ("Papier durch Mikrofilm ersetzen", True),
    ],
)
def test_a_verb_at_the_end_of_a_german_request_counts(write, asked, is_conflict):
    write("docs/adr/0001-x.md", RECORDS["de"])
    assert (Scout().check(asked).verdict == "conflict") == is_conflict


@pytest.mark.parametrize(
    ("language", "asked"),
    [
        ("fr", "Supprimer le microfilm"),
        ("es", "Quitar el microfilme"),
        ("pt", "Tirar o microfilme"),
        ("zh", "去掉缩微胶片"),
    ],
)
def test_removing_a_rejected_thing_is_no_conflict(write, language, asked):
    write("docs/adr/0001-x.md", RECORDS[language])
    assert Scout().check(asked).verdict != "conflict"
