"""What comes with a language. Its modules have plain names, such as `struct`, and every project imports them."""

import sys

from adrscout.proposals.code.mention import Mention

_OF_NODE = frozenset(
    {"assert", "cluster", "console", "constants", "domain", "inspector", "readline", "timers", "tty", "vm", "zlib"}
)
"""The others are among the common words already."""
_ROOTS = ("java.", "android.", "kotlin.", "std::", "System.")
_TOOLKITS = ("javafx.", "javax.swing.", "java.awt.", "android.", "androidx.")


def is_built_in(mention: Mention) -> bool:
    name, path = mention.name, mention.path or ""
    if mention.kind != "import":
        return mention.kind == "action" and name.startswith("actions/") and "setup-" not in name
    if path.endswith(".py"):
        return name.partition(".")[0] in sys.stdlib_module_names
    if path.endswith(".go"):
        return "." not in name.partition("/")[0]
    return name in _OF_NODE or name.startswith(_ROOTS)


def is_widget(mention: Mention, key: str) -> bool:
    """A record that turns down a `TextArea` does so for one screen."""
    return mention.name.startswith(_TOOLKITS) and key == mention.name.rpartition(".")[2].lower()
