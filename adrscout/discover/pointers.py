"""The files in which other ADR tools say where their records are."""

import re

# adr-tools, adr.config.json and log4brains.
POINTER_FILES = {
    ".adr-dir": r"\A\s*(.*\S)",
    "adr.config.json": r'"adrDir"\s*:\s*"([^"]+)"',
    ".log4brains.yml": r"""(?m)^[ \t-]*adrFolder:[ \t]*["']?([^"'#\n]*[^"'#\s])""",
}


def pointed_folders(name: str, text: str) -> list[str]:
    """Give the folders that a pointer file names, as it writes them: relative to its own folder."""
    return re.findall(POINTER_FILES[name], text)
