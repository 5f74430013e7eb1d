"""The tool that a file's name gives away, as `jest.config.js` does."""

import re

_DEEPEST_SETTINGS = 2
"""Below this many folders, a plain `name.json` is data rather than a tool's settings."""
_SETTINGS = r"(?:json5?|jsonc|ya?ml|toml|ini|cfg|conf|properties|xml|hcl)"
_NAMED_ANYWHERE = (
    r"\.?(?P<tool>[\w-]+?)(?:\.\w+)?\.(?:config|conf|setup|workspace)\.\w+"
    # With no ending, a name such as `.next` or `.turbo` is a cache.
    r"|\.(?P<hidden>[\w-]+?)(?:rc|ignore|-?config|-version|(?=\.))(?:\.\w+)*"
    r"|(?P<script>[a-z]+)-config\.[cm]?[jt]s"
    r"|(?P<file>[A-Za-z]{3,})file(?:\.(?:[cm]?[jt]s|py|toml|ya?ml))?"
)
_NAMED_NEAR_ROOT = rf"(?P<tool>[\w-]+?)(?:[-_]config|-workspace)?(?:\.\w+)?\.{_SETTINGS}"
_NOT_TOOLS = frozenset({"git", "github", "env", "config", "settings", "package", "index", "app", "application"})

# Files whose name does not spell their tool's.
_KNOWN = {
    "build.bazel": "bazel",
    "build.gradle": "gradle",
    "build.gradle.kts": "gradle",
    "build.sbt": "sbt",
    "build.xml": "ant",
    "chart.yaml": "helm",
    "cliff.toml": "git-cliff",
    "cmakelists.txt": "cmake",
    "compose.yaml": "docker-compose",
    "compose.yml": "docker-compose",
    "conftest.py": "pytest",
    "flake.nix": "nix",
    "kustomization.yaml": "kustomize",
    "meson.build": "meson",
    "module.bazel": "bazel",
    "noxfile.py": "nox",
    "pipfile": "pipenv",
    "pom.xml": "maven",
    "procfile": "heroku",
    "sonar-project.properties": "sonarqube",
    "tsconfig.json": "typescript",
    ".gitmodules": "git-submodules",
    ".releaserc": "semantic-release",
    ".releaserc.json": "semantic-release",
    ".tool-versions": "asdf",
}
# Endings that only one tool or language reads.
_ENDINGS = {
    "avsc": "avro",
    "bicep": "bicep",
    "coffee": "coffeescript",
    "feature": "cucumber",
    "graphql": "graphql",
    "groovy": "groovy",
    "hbs": "handlebars",
    "jmx": "jmeter",
    "jsonnet": "jsonnet",
    "kt": "kotlin",
    "less": "less",
    "prisma": "prisma",
    "proto": "protobuf",
    "puml": "plantuml",
    "scala": "scala",
    "scss": "sass",
    "svelte": "svelte",
    "tf": "terraform",
    "thrift": "thrift",
    "vue": "vue",
}


def tool_named_by(path: str) -> str | None:
    """Give the tool whose settings a file holds."""
    *folders, name = path.split("/")
    if name.lower() in _KNOWN:
        return _KNOWN[name.lower()]
    if len(name) > 80 or not (name.startswith(".") or "file" in name or _may_be_settings(name)):
        return None
    match = re.fullmatch(_NAMED_ANYWHERE, name)
    if not match and len(folders) <= _DEEPEST_SETTINGS and "workflows" not in folders:
        match = re.fullmatch(_NAMED_NEAR_ROOT, name)
    tool = next(filter(None, match.groups())).lower() if match else None
    return None if tool in _NOT_TOOLS else tool


def platform_of(path: str) -> str | None:
    """Give the tool that owns a file's folder, as in `.circleci/`, or its ending."""
    top, slash, _ = path.partition("/")
    if slash and top.startswith(".") and top not in (".github", ".config", ".."):
        return top[1:]
    return _ENDINGS.get(path.rpartition(".")[2])


def _may_be_settings(name: str) -> bool:
    """Spare an ordinary source file the patterns, which take time to compile."""
    return (
        name.count(".") > 1
        or "-config." in name
        or not name.endswith((".py", ".ts", ".tsx", ".js", ".go", ".rs", ".java", ".md"))
    )
