"""What a path alone says: whether a folder is worth entering, and which log a file shows to be there.

Paths are relative to a project's root, with forward slashes. The walk over the disk and the guard's look at a git
tree both go by these rules, so they agree on where the logs are.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adrscout.discover.scan import NEVER_LOGS, RECORD_ENDINGS

DOCS_FOLDERS = frozenset({"doc", "docs", "documentation"})
UNUSUAL_NAME = "it looks like a log, under a name that is not searched by default"
AMONG_COPIES = "it looks like a log, among build output, tests or examples"

# Every call needs these names, and so they are kept here, where no vocabulary file has to be parsed for them.
_REJECTIONS_NAME = (
    r"(?:rejected|declined|discarded|abandoned)[-_ ]?"
    r"(?:design|idea|proposal|alternative|approach|option|feature|decision|adr|rfc)e?s"
    r"|(?:不採用|却下|見送り|見送った|ボツ)(?:に?した)?(?:案|設計|提案|機能)(?:一覧|集)?"
)
_LOG_NAME = re.compile(
    r"[._\d -]*(?:m?adrs?|(?:(?:arch|architecture|architectural|design|technical|tech|key|project)[-_ ]?)?"
    r"decision(?:s|s?[-_ ]?(?:records?|logs?))"
    rf"|{_REJECTIONS_NAME}"
    r"|(?:architektur)?entscheidungen|décisions|decisiones|decis[oõ]es"
    r"|(?:アーキテクチャ)?(?:(?:意思)?決定(?:記録|ログ)|意思決定)|設計判断(?:記録)?|(?:架构)?决策(?:记录)?)"
)
# Only a numbered file outside such a folder needs the next patterns, so they are compiled on first use.
_PROPOSALS_NAME = r"rf[cd]s?|[a-z]{1,2}[ei]ps|(?:\w+[-_])?(?:proposals|enhancements)"
_NOT_PROPOSALS = frozenset({"steps", "deps", "tips", "ships", "clips", "trips", "chips", "zips", "reps"})
_DESIGN_NAME = (
    r"(?:.*[-_. ])?(?:arch|designs?(?:[-_]?docs)?)"
    r"|(?:.*[-_. ])?(?:adrs?|d[eé]cisions?|decisiones|decis[oõ]es|architecture|architektur|arquitec?tura)(?:[-_ ].*)?"
    r"|.*(?:設計|アーキテクチャ|提案|架构|决策)"
)
"""A folder of such a name is a log only if its files are numbered as records are."""
_STATUS_FOLDERS = frozenset({"accepted", "rejected", "superseded"})
_ADR_NUMBER = re.compile(r"(?:[a-z]+[-_]){0,2}adr[-_ ]?(?:[a-z]+[-_])?\d|rf[cd][-_]?00\d|(?:dr|dec)[-_]\d")
_SERIAL_NUMBER = re.compile(r"(?:[a-z]{2,4}[-_]?)?0\d{2,4}(?![a-z\d])")
_ANY_NUMBER = re.compile(r"(?:[a-z]{2,4}[-_]?)?\d+(?![a-z\d])")
_DATE = re.compile(r"20\d\d-?[01]\d-?[0-3]\d")

_OTHER_PEOPLES = NEVER_LOGS | {
    *("vendor", "third_party", "third-party", "bower_components", "pods", "venv"),
    *("testdata", "fixtures", "__fixtures__"),
}
_OWN_VENDOR = frozenset({"apps/vendor", "packages/vendor", "services/vendor"})
"""In these places, a vendor is what the package is about."""
_TOOL_FOLDERS = frozenset(
    """.git .hg .svn .jj .venv .tox .nox .cache .mypy_cache .pytest_cache .ruff_cache .hypothesis .gradle .m2 .cargo
    .rustup .npm .yarn .pnpm-store .next .nuxt .svelte-kit .turbo .docusaurus .terraform .direnv .idea .vscode .history
    .trash .worktrees .local""".split()  # noqa: SIM905
)
_COPIES = frozenset(
    """build _build dist target out _site tmp backup .backup test tests __tests__ example examples
    samples""".split()  # noqa: SIM905
)
_PACKAGE_HOMES = frozenset(
    {"apps", "components", "crates", "libs", "modules", "packages", "plugins", "projects", "services", "tools"}
)
_DEEPEST_AMONG_COPIES = 3


class Sighting(NamedTuple):
    log: str
    """A folder, or a single file. The root itself is the empty string."""
    doubt: str = ""
    """Why it is not searched unless the settings name it."""


def _plain(name: str) -> str:
    """Give a name in lower case, and with its accents composed, as macOS may not store them."""
    return unicodedata.normalize("NFC", name).lower()


@lru_cache(maxsize=1024)  # each file in a folder asks about that folder
def is_log_name(name: str) -> bool:
    return _LOG_NAME.fullmatch(_plain(name)) is not None


def lists_rejections(stem: str) -> bool:
    """Tell whether a file's name says that all of its entries are turned down."""
    return re.fullmatch(f"rejected|{_REJECTIONS_NAME}", _plain(stem)) is not None


def is_dated(name: str) -> bool:
    return _DATE.match(name) is not None


def may_hold_logs(folder: str) -> bool:
    """Tell whether to enter a folder whose parent was entered."""
    names = folder.lower().split("/")
    is_other_peoples = names[-1] in _OTHER_PEOPLES and "/".join(names[-2:]) not in _OWN_VENDOR
    if is_other_peoples or names[-1] in _TOOL_FOLDERS:
        return False
    return not _is_among_copies(names[: -_DEEPEST_AMONG_COPIES - 1])


def _is_among_copies(folders: list[str]) -> bool:
    """`web/build` is build output, but `services/build` is a service."""
    if _COPIES.isdisjoint(folders):
        return False
    return any(name in _COPIES and parent not in _PACKAGE_HOMES for parent, name in pairwise(["", *folders]))


def log_of(path: str, root_name: str = "") -> Sighting | None:
    """Give the log that one file shows to be there. Its neighbours lie in that log too, whatever their names."""
    if not path.lower().endswith(RECORD_ENDINGS):
        return None
    names = _plain(path).split("/")
    found = _by_log_name(names) or _by_number(names, root_name.lower()) or _by_status_folder(names)
    if found is None:
        return None
    depth, doubt = found
    log = "/".join(path.split("/")[:depth])
    return Sighting(log, doubt or (AMONG_COPIES if _is_among_copies(names[:depth]) else ""))


def _by_log_name(names: list[str]) -> tuple[int, str] | None:
    """Find a folder or file that is named like a log, and give its depth."""
    stem = names[-1].partition(".")[0]
    for depth, name in enumerate([*names[:-1], stem], 1):
        if not is_log_name(name):
            continue
        # In a hidden folder, a plain `adr` is more often a skill, command or issue template for writing records.
        is_hidden = any(each.startswith(".") for each in names[: depth - 1])
        if not is_hidden or "adr" not in name or _is_numbered(_record_name(names)[1]):
            return depth, ""
    return (len(names), "") if stem == "rejected" else None


def _by_status_folder(names: list[str]) -> tuple[int, str] | None:
    """Pages in `docs/rejected` may be records, though no number or name says so."""
    is_in_one = len(names) > 2 and names[-2] in _STATUS_FOLDERS and names[-3] in DOCS_FOLDERS
    return (len(names) - 1, UNUSUAL_NAME) if is_in_one else None


def _is_numbered(name: str) -> bool:
    return bool(_ANY_NUMBER.match(name) or _ADR_NUMBER.match(name))


def _record_name(names: list[str]) -> tuple[int, str]:
    """Give the depth of the folder that holds a record, and the record's name. A README goes by its folder's."""
    is_folder_file = len(names) > 1 and names[-1].partition(".")[0] in ("readme", "index", "_index")
    depth = len(names) - (2 if is_folder_file else 1)
    return depth, names[depth]


def _by_number(names: list[str], root_name: str) -> tuple[int, str] | None:
    """Find the log of a numbered file. The less its folder's name promises, the more the number must."""
    own_depth, name = _record_name(names)
    if not _is_numbered(name):
        return None
    is_adr = bool(_ADR_NUMBER.match(name))
    is_serial = bool(_SERIAL_NUMBER.match(name))
    if is_log_name(root_name):
        return 0, ""
    for depth, folder in enumerate([root_name, *names[:own_depth]]):
        if _holds_records(folder, is_adr or is_serial):
            return depth or own_depth, ""
        if folder in _STATUS_FOLDERS and depth > 1 and _can_be_log(names, depth - 1):
            return depth - 1, ""
    if is_serial and names[:own_depth] == ["text"]:  # where Rust, and the many who copied it, keep their RFCs
        return 1, ""
    if is_adr:
        return own_depth if _can_be_log(names, own_depth) else len(names), ""
    return (own_depth, UNUSUAL_NAME) if is_serial or is_dated(name) else None


@lru_cache(maxsize=1024)
def _holds_records(folder: str, is_numbered_as_record: bool) -> bool:
    if re.fullmatch(_PROPOSALS_NAME, folder) and folder not in _NOT_PROPOSALS:
        return True
    return is_numbered_as_record and re.fullmatch(_DESIGN_NAME, folder) is not None


def _can_be_log(names: list[str], depth: int) -> bool:
    """The root and `docs` hold many other pages, so a record that lies there stands alone."""
    return depth > 0 and names[depth - 1] not in DOCS_FOLDERS
