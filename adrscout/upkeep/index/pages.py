"""Finding the pages of a log that list its records."""

import contextlib
import os
from collections.abc import Collection

from adrscout.discover.naming import parse_file_name
from adrscout.errors import UnreadableError
from adrscout.system.textfile import read_text
from adrscout.upkeep.writing.syntax import is_markdown


def pages_of(log: str, records: Collection[str]) -> dict[str, str]:
    """Give the text of the Markdown files at a log's top that are no records. A link may lead anywhere, so none is."""
    pages = {}
    for name in sorted(os.listdir(log)) if os.path.isdir(log) else ():
        path = os.path.join(log, name)
        if is_markdown(path) and path not in records and not os.path.islink(path):
            with contextlib.suppress(UnreadableError):
                pages[path] = read_text(path)
    return pages


def is_front_page(path: str) -> bool:
    """Tell a README or an index, in any language, from the other pages."""
    return parse_file_name(path).is_folder_file
