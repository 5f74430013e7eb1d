"""Decision logs with their labelled requests."""

import argparse
import json
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from adrscout import AdrscoutError

CORPORA = Path(__file__).resolve().parents[2] / "corpora"
SAMPLE = CORPORA / "tsumugi"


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

    @property
    def has_terms(self) -> bool:
        return any(each.terms for each in self.requests)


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
        files = _files_of_logs(arguments.data / "requests", arguments)
        if not files:
            raise AdrscoutError(f"no matching requests/NAME.jsonl in {arguments.data}")
        found += [
            Dataset(file.stem, log_folders(arguments.data / "logs" / file.stem), load_requests(file)) for file in files
        ]
    for log, file in zip(arguments.log, arguments.requests, strict=True):
        name = file.resolve().parent.name if file.stem == "requests" else file.stem
        found.append(Dataset(name, [log], load_requests(file)))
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


def merged_datasets(arguments: argparse.Namespace) -> list[Dataset]:
    """Give the subjects of each log's merged commits, as requests that are taken to be harmless."""
    datasets = []
    for file in _files_of_logs(arguments.data / "merged", arguments) if arguments.data else ():
        subjects = [json.loads(line)["subject"] for line in file.read_text("utf-8").split("\n") if line]
        requests = [harmless(subject, "merged") for subject in subjects]
        datasets.append(Dataset(file.stem, log_folders(arguments.data / "logs" / file.stem), requests))
    return datasets


def held_out_datasets(arguments: argparse.Namespace) -> list[Dataset]:
    """Give this project's own requests against logs that no weight is fitted on, where `--data` has those logs."""
    files = _files_of_logs(CORPORA / "held-out", arguments) if arguments.data else []
    logs = {file: arguments.data / "logs" / file.stem for file in files}
    return [Dataset(file.stem, log_folders(log), load_requests(file)) for file, log in logs.items() if log.is_dir()]


def everyday_requests() -> list[Request]:
    prompts = (CORPORA / "everyday-prompts.txt").read_text("utf-8").splitlines()
    return [harmless(prompt, "everyday") for prompt in prompts]


def harmless(text: str, kind: str) -> Request:
    return Request(id="", request=text, lang="en" if text.isascii() else "ja", kind=kind, style="plain", expect="clear")


def _files_of_logs(folder: Path, arguments: argparse.Namespace) -> list[Path]:
    return [file for file in sorted(folder.glob("*.jsonl")) if not arguments.only or file.stem in arguments.only]
