"""Large inputs, made up from a seed."""

from random import Random

from corpora.generator import Generator

DOCUMENT_BYTES = 50_000
DIFF_LINES = 5000
INSTALL_COMMAND = "npm install --save-dev jest redis && npm test"

_LINES_PER_FILE = 100
_IMPORTS_PER_FILE = 5
_NAMES = ("order", "cache", "render", "parser", "token", "layout", "queue", "worker", "session", "report", "schema")
_PACKAGES = ("react", "redis", "lodash", "express", "zod", "jest", "axios", "d3", "kafkajs", "mongodb", "graphql")


def design_document(seed: int) -> bytes:
    generator, text = Generator(seed), b""
    for number in range(DOCUMENT_BYTES // 2000):
        text += generator.record(number).text.partition("\n---\n")[2].encode()
    return text[:DOCUMENT_BYTES].rpartition(b"\n")[0]


def large_diff(seed: int) -> str:
    """A change that adds a manifest and many source files."""
    chance = Random(seed)
    dependencies = ",\n".join(f'    "{name}": "^1.0.0"' for name in _PACKAGES)
    files = {"package.json": f'{{\n  "dependencies": {{\n{dependencies}\n  }}\n}}'.split("\n")}
    for number in range(DIFF_LINES // _LINES_PER_FILE):
        lines = [f'import {name} from "{name}";' for name in chance.sample(_PACKAGES, _IMPORTS_PER_FILE)]
        while len(lines) < _LINES_PER_FILE:
            one, two, three = chance.sample(_NAMES, 3)
            lines.append(f"export const {one}{len(lines)} = await {two}.{three}({chance.randrange(1000)});")
        files[f"src/{chance.choice(_NAMES)}/part{number}.ts"] = lines
    return "".join(_new_file(path, lines) for path, lines in files.items())


def _new_file(path: str, lines: list[str]) -> str:
    header = f"diff --git a/{path} b/{path}\nnew file mode 100644\n--- /dev/null\n+++ b/{path}\n"
    return f"{header}@@ -0,0 +1,{len(lines)} @@\n" + "".join(f"+{line}\n" for line in lines)
