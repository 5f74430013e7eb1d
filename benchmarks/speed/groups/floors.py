"""The least that any Python program could take over a job."""

from benchmarks.speed.bench import Bench, Work

SUDACHI = "floor: open Sudachi and tokenise"
JSON = "floor: import json and re"
GIT = "floor: import argparse, subprocess and tomllib, and run git"

_TOKENISE = (
    "import sys; from sudachipy import Dictionary, SplitMode; Dictionary().tokenizer(SplitMode.B).tokenize(sys.argv[1])"
)
_ASK_GIT = "import argparse, subprocess, tomllib; subprocess.run(['git', 'diff', '--cached', '--name-only'])"


def sudachi(bench: Bench) -> Work:
    return Work(SUDACHI, lambda release, n: release.run_python("-c", _TOKENISE, bench.request(n)), is_compared=False)


def json() -> Work:
    return Work(JSON, lambda release, _: release.run_python("-c", "import json, re"), is_compared=False)


def git() -> Work:
    return Work(GIT, lambda release, _: release.run_python("-c", _ASK_GIT), is_compared=False)
