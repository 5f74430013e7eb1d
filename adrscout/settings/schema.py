"""What a settings file may hold. Imported only when the file has changed, since pydantic is slow to load."""

import tomllib
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails, PydanticCustomError
from rapidfuzz import fuzz, process

from adrscout.errors import AdrscoutError

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_Texts = Annotated[list[_Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
_LEAST_BRIEF_BUDGET = 200


def _off_or_enough(budget: int) -> int:
    if budget != 0 and budget < _LEAST_BRIEF_BUDGET:
        message = f"too small for a brief; set it to 0, or to {_LEAST_BRIEF_BUDGET} or more"
        raise PydanticCustomError("too_small", message)
    return budget


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _StatusWords(_Table):
    accepted: _Texts = []
    proposed: _Texts = []
    rejected: _Texts = []
    withdrawn: _Texts = []
    deferred: _Texts = []
    deprecated: _Texts = []
    superseded: _Texts = []


class _Labels(_Table):
    status: _Texts = []
    date: _Texts = []
    superseded_by: _Texts = []
    supersedes: _Texts = []
    context: _Texts = []
    decision: _Texts = []
    reasons: _Texts = []
    options: _Texts = []
    rejected: _Texts = []
    why_not: _Texts = []
    deferred: _Texts = []
    revisit: _Texts = []


class _Settings(_Table):
    dirs: _Texts = []
    exclude: _Texts = []
    glossary: dict[_Text, _Texts] = {}
    status_words: _StatusWords = _StatusWords()
    labels: _Labels = _Labels()
    on_conflict: Literal["ask", "record", "stop"] = "ask"
    brief_budget: Annotated[int, AfterValidator(_off_or_enough)] = 9000
    rule_dirs: _Texts = []
    hook_log: bool = False
    guard_paths: _Texts = []
    reason_trailers: _Texts = []
    approval_trailers: _Texts = []


def validate(text: str, shown_path: str) -> dict[str, Any]:
    """Give the values that a settings file sets, or raise an error that names each wrong key."""
    try:
        table = tomllib.loads(text)
        if shown_path.endswith("pyproject.toml") or list(table) == ["tool"]:
            table = table.get("tool", {}).get("adrscout", {})
        return _Settings.model_validate(table).model_dump(exclude_unset=True)
    except (tomllib.TOMLDecodeError, RecursionError, AttributeError) as error:
        raise AdrscoutError(f"{shown_path}: not valid TOML settings: {error}") from error
    except ValidationError as error:
        raise AdrscoutError(f"{shown_path}: " + "; ".join(map(_describe, error.errors()))) from error


def _describe(error: ErrorDetails) -> str:
    key = ".".join(map(str, error["loc"]))
    if error["type"] != "extra_forbidden":
        return f"`{key}`: {error['msg']}"
    known = [
        *_Settings.model_fields,
        *(f"status_words.{name}" for name in _StatusWords.model_fields),
        *(f"labels.{name}" for name in _Labels.model_fields),
    ]
    near = process.extractOne(key.lower(), known, scorer=fuzz.ratio, score_cutoff=70)
    return f"unknown key `{key}`" + (f" (did you mean `{near[0]}`?)" if near else "")
