"""The kinds of file that matter to the guard, by name alone. Most commits are cleared with nothing else loaded."""

import posixpath

from adrscout.discover.pointers import POINTER_FILES
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.settings.project import SETTINGS_FILES
from adrscout.system.git import Difference

CONFIG_FILES = (*SETTINGS_FILES, *POINTER_FILES)
_DOCUMENT_ENDINGS = (*RECORD_ENDINGS, ".mdc")


def is_document(path: str) -> bool:
    return path.lower().endswith(_DOCUMENT_ENDINGS)


def is_config(path: str) -> bool:
    return posixpath.basename(path) in CONFIG_FILES


def may_move_the_logs(difference: Difference) -> bool:
    return difference.is_link or is_config(difference.path)


def may_lose_something(difference: Difference) -> bool:
    return may_move_the_logs(difference) or (is_document(difference.path) and not difference.is_new)
