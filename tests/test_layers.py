import re

LAYERS = [
    *("model", "system", "settings", "text", "markup", "discover", "reading", "log", "index", "proposals"),
    *("search", "judging", "workspace", "checking", "scout", "render", "upkeep", "agents", "cli"),
]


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


def test_every_folder_has_its_place_in_the_order(project_root):
    assert {path.parent.name for path in project_root.glob("adrscout/*/__init__.py")} <= set(LAYERS)
