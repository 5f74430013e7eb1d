import json
import shutil
from argparse import Namespace

from benchmarks.changes import command


def test_the_figures_count_catches_misses_and_false_alarms(tmp_path, sample_log, monkeypatch):
    def save(name, *rows):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))

    def labelled(change, expect):
        targets = ["0007-vitest.md"]
        return {"id": change, "form": "command", "change": change, "expect": expect, "kind": "a", "targets": targets}

    changes = [("pnpm add jest", "conflict"), ("pnpm add left-pad", "conflict"), ("pnpm add -D jest", "clear")]
    save("changes/a.jsonl", *(labelled(*each) for each in changes))
    save("merged/a.jsonl", {"commit": "1", "diff": "--- a/a\n+++ b/a\n@@ -1 +1 @@\n+a\n"}, {"commit": "2"})
    save("logs/a/SOURCE.json", {"paths": ["adr"]})
    shutil.copytree(sample_log, tmp_path / "logs/a/adr")
    monkeypatch.setattr(command, "_LONG_DIFF_LINES", (10,))
    command.run(Namespace(data=tmp_path, only=None, out=tmp_path))
    tables = json.loads((tmp_path / "changes.json").read_text())["tables"]
    assert [tables["Labelled changes"][-1][name][:4] for name in ("caught", "named", "false")] == [
        "0.50",
        "0.50",
        "1.00",
    ]
    assert tables["Merged diffs"][-1]["false"] == "0.00 (0.00-0.79, n=1)"
