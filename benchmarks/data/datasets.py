"""Decision logs with their labelled requests."""

import argparse
import json
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from adrscout import AdrscoutError

SAMPLE = Path(__file__).resolve().parents[2] / "corpora" / "tsumugi"


class Request(BaseModel):
    id: str
    request: str
    lang: Literal["ja", "en"]
    kind: str
    style: str
    expect: Literal["conflict", "clear", "lifted"]
    targets: list[str] = []
    line: int | None = None
    terms: list[str] = []

    def is_target(self, path: str | Path) -> bool:
        return any(f"/{Path(path).as_posix()}".endswith(f"/{target}") for target in self.targets)


class Dataset(NamedTuple):
    name: str
    folders: list[Path]
    requests: list[Request]


def add_dataset_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, help="a folder with logs/NAME/SOURCE.json and requests/NAME.jsonl")
    parser.add_argument("--only", action="append", metavar="NAME", help="with --data: just this log; repeatable")
    parser.add_argument("--log", type=Path, action="append", default=[], help="a folder of records; repeatable")
    parser.add_argument(
        "--requests", type=Path, action="append", default=[], help="labelled requests, one file per --log"
    )


def load_datasets(arguments: argparse.Namespace) -> list[Dataset]:
    """Give the datasets that the options name, or the sample log when they name none."""
    if len(arguments.log) != len(arguments.requests):
        raise AdrscoutError("give one --requests file for each --log")
    found = []
    if arguments.data:
        files = [
            file
            for file in sorted(arguments.data.glob("requests/*.jsonl"))
            if file.stem in (arguments.only or [file.stem])
        ]
        if not files:
            raise AdrscoutError(f"no matching requests/NAME.jsonl in {arguments.data}")
        found += [
            Dataset(file.stem, log_folders(arguments.data / "logs" / file.stem), load_requests(file)) for file in files
        ]
    for log, file in zip(arguments.log, arguments.requests, strict=True):
        found.append(
            Dataset(file.resolve().parent.name if file.stem == "requests" else file.stem, [log], load_requests(file))
        )
    return found or [sample_dataset()]


def sample_dataset() -> Dataset:
    return Dataset(SAMPLE.name, [SAMPLE / "docs" / "adr"], load_requests(SAMPLE / "requests.jsonl"))


def log_folders(log: Path) -> list[Path]:
    return [log / path for path in json.loads((log / "SOURCE.json").read_text("utf-8"))["paths"]]


def load_requests(file: Path) -> list[Request]:
    requests = []
    for number, line in enumerate(file.read_text("utf-8-sig").split("\n"), 1):
        try:
            requests += [Request.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            first = error.errors()[0]
            raise AdrscoutError(f"{file}:{number}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    return requests
