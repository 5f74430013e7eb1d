import os
import subprocess
import sys
from collections import Counter
from statistics import mean

import pytest

from adrscout import Scout
from corpora.generator import Generator
from corpora.vocabulary import words_of


@pytest.fixture
def generate(project_root):
    def run(*arguments, hash_seed="0"):
        command = [sys.executable, "-m", "corpora.generator", *map(str, arguments)]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, cwd=project_root, env=environment, capture_output=True, text=True)

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_longer_log_begins_with_the_shorter_one_in_any_process(generate, tmp_path, sample_log):
    generate(tmp_path / "short", 3, "--like", sample_log, hash_seed="1")
    generate(tmp_path / "long", 5, "--like", sample_log, hash_seed="2")
    short, long = contents(tmp_path / "short"), contents(tmp_path / "long")
    assert (len(short), len(long)) == (3, 5)
    assert short.items() < long.items()


def test_another_seed_gives_another_record():
    assert Generator(1).record(1).text != Generator(2).record(1).text


def test_a_folder_in_use_is_left_alone(generate, tmp_path):
    (tmp_path / "mine.md").write_text("mine")
    done = generate(tmp_path, 2)
    assert (done.returncode, contents(tmp_path)) == (2, {"mine.md": b"mine"})
    assert "not empty" in done.stderr


def test_every_file_is_read_as_a_record_and_most_reject_something(tmp_path):
    Generator().write(tmp_path, range(1, 21))
    records = Scout(tmp_path).list().records
    assert len(records) == 20
    assert sum(bool(record.rejections) for record in records) > 10
    assert {record.title.isascii() for record in records} == {True, False}


def test_sizes_and_word_counts_are_lifelike():
    generator = Generator()
    texts = [generator.record(number).text for number in range(200)]
    assert 6000 < mean(len(text.encode()) for text in texts) < 8000
    holders = Counter(word for text in texts for word in set(words_of(text)))
    assert sum(count == 1 for count in holders.values()) > len(holders) / 3
    assert holders["file"] > 3 * holders["firmware"] > 0


def test_records_borrow_words_from_the_targets():
    assert "zeppelin" in Generator(targets=["zeppelin"]).record(1).text
    assert "zeppelin" not in Generator().record(1).text
