"""Write a large, seeded decision log. Its prose means nothing; its sizes, structure and word counts are lifelike."""

import argparse
import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from adrscout import AdrscoutError
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.system.textfile import read_text
from corpora.vocabulary import DATA, Vocabulary, words_of

DEFAULT_SPAN = (date(2020, 1, 1), date(2026, 1, 1))
_JAPANESE_SHARE = 0.75
_STATUSES = {"accepted": 90, "rejected": 4, "proposed": 3, "deprecated": 3}
_TOPIC_WORDS = 40
_BORROWED_WORDS = 10
_TOPIC_SHARE = 0.55
"""Real records repeat their own subject; without this, every record would hold every common word."""
_KANA = re.compile("[ぁ-ん]")
_SPACE_IN_JAPANESE = re.compile(r"(?<=[^\0-\x7f]) (?=[^\0-\x7f])")


class Generated(NamedTuple):
    name: str
    date: date
    text: str


class Generator:
    """A record depends only on its number and on what is given here, so a longer log begins with the shorter one.

    :param like: the texts of a real log. The more of them hold a word, the more often it is drawn.
    :param targets: texts to compete with. Each record takes its language and a quarter of its topic from one.
    :param span: the first and last date. Dates are spread evenly, whatever the number.
    """

    def __init__(
        self,
        seed: int = 0,
        like: Sequence[str] = (),
        targets: Sequence[str] = (),
        span: tuple[date, date] = DEFAULT_SPAN,
    ) -> None:
        self._seed = seed
        self._span = span
        self._vocabularies = {language: Vocabulary(language, like) for language in ("ja", "en")}
        self._targets = [
            ("ja" if _KANA.search(text) else "en", words) for text in targets or like if (words := words_of(text))
        ]

    def record(self, number: int) -> Generated:
        random = Random(f"{self._seed} {number}")
        language, borrowed = "ja" if random.random() < _JAPANESE_SHARE else "en", []
        if self._targets:
            language, words = random.choice(self._targets)
            borrowed = random.choices(words, k=_BORROWED_WORDS)
        first, last = self._span
        day = first + timedelta(random.randint(0, (last - first).days))
        writer = _Writer(random, language, self._vocabularies[language], borrowed)
        return Generated(f"gen-{number:05}-{writer.slug()}.md", day, writer.record(number, day))

    def write(self, folder: Path, numbers: Iterable[int]) -> list[Path]:
        folder.mkdir(parents=True, exist_ok=True)
        paths = []
        for record in map(self.record, numbers):
            paths.append(folder / record.name)
            paths[-1].write_bytes(record.text.encode())
        return paths


class _Writer:
    """Fills sentence frames with the words of one record."""

    def __init__(self, random: Random, language: str, vocabulary: Vocabulary, borrowed: list[str]) -> None:
        self._random = random
        self._frames = DATA[language]
        self._vocabulary = vocabulary
        self._topic = list(dict.fromkeys(borrowed + vocabulary.draw(random, _TOPIC_WORDS - len(borrowed))))
        random.shuffle(self._topic)
        self._length = random.lognormvariate(0, 0.45) * (1.35 if language == "ja" else 1.7)

    def slug(self) -> str:
        return "-".join([word.lower() for word in self._topic if word.isascii()][:3]) or "decision"

    def record(self, number: int, day: date) -> str:
        random, frames = self._random, self._frames
        status = random.choices(list(_STATUSES), list(_STATUSES.values()))[0]
        refused = status == "rejected"
        title = self._fill(frames["turned_down"] if refused else random.choice(frames["titles"]), self._topic)
        decision = self._fill(frames["refuse" if refused else "adopt"], self._topic)
        options = [
            f"### {self._one_of('options')}\n\n{self._prose(1)}{frames['joiner']}{self._one_of('objections')}"
            for _ in range(random.choice((0, 1, 2, 2, 3, 3, 4)))
        ]
        sections = [
            "\n\n".join(self._prose(5) for _ in range(3)),
            f"{decision}\n\n{self._prose(5)}\n\n{self._bullets(5)}",
            self._bullets(4),
            "\n\n".join(options),
            self._bullets(4),
            self._bullets(1) if random.random() < 0.2 else "",
        ]
        cites = f"related_to: [GEN-{random.randrange(1, number):05}]\n" if number > 1 else ""
        head = f"---\nid: GEN-{number:05}\nstatus: {status}\ndate: {day}\n{cites}---\n\n# {title}\n"
        return head + "".join(
            f"\n## {heading}\n\n{body}\n" for heading, body in zip(frames["headings"], sections, strict=True) if body
        )

    def _bullets(self, count: int) -> str:
        return "\n".join(f"- {self._prose(2)}" for _ in range(count))

    def _prose(self, sentences: int) -> str:
        count = max(1, int(sentences * self._length + self._random.random()))
        return str(self._frames["joiner"]).join(self._one_of("sentences") for _ in range(count))

    def _one_of(self, kind: str) -> str:
        random = self._random
        frame = random.choice(self._frames[kind])
        words = [
            self._topic[int(len(self._topic) * random.random() ** 2)] if random.random() < _TOPIC_SHARE else word
            for word in self._vocabulary.draw(random, frame.count("{}"))
        ]
        return self._fill(frame, words)

    @staticmethod
    def _fill(frame: str, words: list[str]) -> str:
        return _SPACE_IN_JAPANESE.sub("", frame.format(*words))


def main() -> None:
    parser = argparse.ArgumentParser("python -m corpora.generator", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write; it must be new or empty")
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--like", type=Path, metavar="LOG", help="a folder of records to share vocabulary with")
    arguments = parser.parse_args()
    try:
        if arguments.count < 1:
            parser.error("the count must be at least 1")
        if arguments.folder.exists() and any(arguments.folder.iterdir()):
            parser.error(f"{arguments.folder} is not empty")
        files = sorted(arguments.like.rglob("*")) if arguments.like else []
        like = [read_text(str(file)) for file in files if file.suffix in RECORD_ENDINGS]
        if arguments.like and not like:
            parser.error(f"no records in {arguments.like}")
        paths = Generator(arguments.seed, like).write(arguments.folder, range(1, arguments.count + 1))
    except (AdrscoutError, OSError) as error:
        parser.error(str(error))
    print(f"{len(paths):,} records, {sum(path.stat().st_size for path in paths) // len(paths):,} bytes on average")


if __name__ == "__main__":
    main()
