import re

LAYERS = ["settings", "records", "language", "index", "ranking", "scout", "upkeep", "agents", "cli"]


def test_each_part_imports_only_from_those_above_it(project_root):
    package = project_root / "adrscout"
    wrong = [
        (str(path.relative_to(package)), used)
        for level, layer in enumerate(LAYERS)
        for path in [*package.glob(f"{layer}.py"), *package.glob(f"{layer}/**/*.py")]
        for used in re.findall(r"from adrscout\.(\w+)", path.read_text("utf-8"))
        if used in LAYERS[level + 1 :]
    ]
    assert wrong == []
