"""GitHub Actions annotations, escaped as the runner's own toolkit does."""

from typing import Literal

Level = Literal["notice", "warning", "error"]


def annotation(level: Level, path: str, line: int, title: str, message: str) -> str:
    return f"::{level} file={_property(path)},line={line},title={_property(title)}::{_data(message)}"


def general_annotation(level: Level, message: str) -> str:
    """It belongs to no file."""
    return f"::{level} title=adrscout::{_data(message)}"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
