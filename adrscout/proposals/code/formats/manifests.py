"""The files that list a project's dependencies.

A hunk often starts below its section's header. So most formats have two rules: any entry in a section that is known to
hold dependencies, and, where the section is unknown (the empty `within`), only what looks like a dependency by itself.
"""

from adrscout.proposals.code.formats.format import SLASH_COMMENT, XML_COMMENT, Format, Rule

_JSON_SECTION = r'"([^"\n]{1,80}+)"[ \t]*+:[ \t]*+[{\[]|[}\]](?=[ \t]*+(?:,[ \t]*+(?:$|")|$))'
_NPM_NAME = r'"(?P<name>(?:@[\w.-]++/)?[\w.-]++)"[ \t]*+:[ \t]*+'
_NPM_VERSION = r'"(?:[\^~<>=]*+ ?v?\d++(?:[.\w|<>= ^~*+-]*+)|\*|latest|next|catalog:[\w-]*+|(?:github:|git\+)[^"\n]++)"'
_NOT_NPM_PACKAGES = r'(?!"(?:version|node|npm|pnpm|yarn|bun|vscode)")'
_PACKAGE_JSON = (
    Rule(_NPM_NAME + '"(?!workspace:|file:|link:|npm:)', r"(?:dev|peer|optional)?[dD]ependencies"),
    Rule(_NOT_NPM_PACKAGES + _NPM_NAME + _NPM_VERSION, ""),
    Rule(r'"npm:(?P<name>(?:@[\w.-]++/)?[\w.-]++)', r"|\w*[dD]ependencies"),
    Rule(r'"packageManager"[ \t]*+:[ \t]*+"(?P<name>\w++)', kind="platform"),
    Rule(r'"[\w:.-]++"[ \t]*+:[ \t]*+"(?P<name>[^"\n]++)', "scripts", "command"),
)

_TOML_TABLE = r"^[ \t]*+\[\[?([^\]\n\",=]{1,200}+)\]\]?[ \t]*+$"
_TOML_KEY = r'^[ \t]*+"?(?P<name>[A-Za-z][\w-]*+)"?(?:\.(?:workspace|version))?[ \t]*+=[ \t]*+'
_TOML_VERSION = r"""(?:["'][\^~<>=]*+ ?(?:\d++\.|\d++["']|\*)|\{[^}\n]*?\b(?:version|git|workspace)\b)"""
_NOT_TOML_PACKAGES = r"^(?![ \t]*+(?:[\w-]*version|edition|resolver|python|requires-python|[\w-]*level|channel)\b)"
_TOML_DEPENDENCIES = (
    Rule(_NOT_TOML_PACKAGES + _TOML_KEY + r"(?!\[|\{[ \t]*+path\b)", r".*dependencies|(?:dev-)?packages"),
    Rule(_NOT_TOML_PACKAGES + _TOML_KEY + _TOML_VERSION, ""),
)

_REQUIREMENT = r"""(?:^|[\[,])[ \t]*+["'](?P<name>[A-Za-z][\w.-]*+)(?:\[[\w, -]*+\])?[ \t]*+"""
_PYTHON_LISTS = r".*(?:dependenc|requires?\b|requirements).*|dev|tests?|docs|lint"
_PYTHON_REQUIREMENTS = (
    Rule(_REQUIREMENT + r"(?:[<>=~!]=|[<>]|\([<>=~]|@ )[ \t]*+[\dg-h]"),
    Rule(_REQUIREMENT + r"""(?=["';])""", _PYTHON_LISTS),
    # With no version and no header, only a lower-case name on a line of its own passes for a requirement.
    Rule(r"""^[ \t]++["'](?P<name>[a-z][a-z\d-]++)(?:\[[\w, -]*+\])?["'],?[ \t]*+$""", ""),
)

_MAVEN_COORDINATES = r"(?P<owner>[A-Za-z][\w.-]*+):(?P<name>[A-Za-z][\w.-]*+)"
_GRADLE = (
    Rule(r"""^(?![ \t]*+exclude)[^"'\n]*+["']""" + _MAVEN_COORDINATES + r"""[:"'@]"""),
    Rule(
        r"""\bgroup[ \t]*+[:=][ \t]*+["'](?P<owner>[\w.-]++)["'],[ \t]*+name[ \t]*+[:=][ \t]*+["'](?P<name>[\w.-]++)"""
    ),
    Rule(r"""(?:\bid[ (]++|\bplugin[:= (]++|\bkotlin\()["'](?P<name>[\w.-]++)"""),
    # The catalogue declares these. One module only uses them, as a source file does with an import.
    Rule(r"\blibs\.(?!versions\.)(?:plugins\.|bundles\.)?(?P<name>\w[\w.]*+)", kind="import"),
)
_GRADLE_CATALOGUE = (
    Rule('"' + _MAVEN_COORDINATES + '[:"]'),
    Rule(r'\bgroup[ \t]*+=[ \t]*+"(?P<owner>[\w.-]++)",[ \t]*+name[ \t]*+=[ \t]*+"(?P<name>[\w.-]++)'),
    Rule(r'\bid[ \t]*+=[ \t]*+"(?P<name>[\w.-]++)'),
    Rule(r'=[ \t]*+"(?P<name>[A-Za-z][\w.-]*+):\d', "|plugins"),
)

_NIX_INPUTS = (
    Rule(r'"(?:github|gitlab|sourcehut):(?P<name>[\w.~-]++/[\w.-]++)'),
    Rule(r"\bpkgs\.(?!lib\b)(?:\w*Packages\.)?(?P<name>[\w-]++)"),
    Rule(r"(?<![\w.$/\"-])(?P<name>[a-z][\w-]++)(?![.\w])", "with"),
)

MANIFESTS = (
    Format(("package.json",), _PACKAGE_JSON, SLASH_COMMENT, _JSON_SECTION),
    Format(
        ("composer.json",),
        (Rule(r'"(?P<name>[\w.-]++/[\w.-]++)"[ \t]*+:[ \t]*+"', "|require|require-dev"),),
        section=_JSON_SECTION,
    ),
    Format(
        ("pyproject.toml", "pipfile", "pixi.toml"),
        (
            *_PYTHON_REQUIREMENTS,
            *_TOML_DEPENDENCIES,
            Rule(r"^\[tool\.(?P<name>[\w-]++)", kind="program"),
        ),
        section=_TOML_TABLE + r"|^[ \t]*+([\w-]*(?:dependencies|requires)|keywords|classifiers|dynamic)[ \t]*+=",
    ),
    Format(("setup.py",), _PYTHON_REQUIREMENTS[:2], section=r"^[ \t]*+(\w++)[ \t]*+="),
    Format(
        ("requirements*.txt", "requirements*.in", "*requirements.txt", "requirements/*.txt", "requirements/*.in"),
        (Rule(r"^[ \t]*+(?P<name>[A-Za-z][\w.-]*+)(?=[ \t]*+(?:$|[\[<>=~!;@]))"), Rule(r"#egg=(?P<name>[\w.-]++)")),
    ),
    Format(
        ("go.mod",),
        (Rule(r"^(?:require)?[ \t]*+(?P<name>[\w.-]++/[\w./~-]++) v\d\S*+(?![ \t]*+=>)", "|require"),),
        comment=r"^.*// indirect.*|//.*",
        section=r"^(require|replace|exclude|retract)\b|^\)",
    ),
    Format(
        ("cargo.toml",),
        (
            *_TOML_DEPENDENCIES,
            Rule(r"^\[[\w.-]*dependencies\.(?P<name>[\w-]++)\]"),
            Rule(r'\bpackage[ \t]*+=[ \t]*+"(?P<name>[\w-]++)', "|.*dependencies.*"),
        ),
        section=r"^\[\[?([^\n]{1,200}?)\]\]?[ \t]*+$",
    ),
    Format(
        ("pom.xml",),
        (
            Rule(
                r"(?:<groupId>(?P<owner>[\w.-]++)</groupId>\s*+)?<artifactId>(?P<name>[\w.-]++)<",
                "|dependency|plugin|path|extension",
            ),
        ),
        XML_COMMENT,
        r"<(dependency|plugin|path|extension|exclusion|project|modelVersion|/parent)[\s>]|<parent>",
    ),
    Format(("*.gradle", "*.gradle.kts"), _GRADLE, SLASH_COMMENT),
    Format(("*.versions.toml",), _GRADLE_CATALOGUE, section=_TOML_TABLE),
    Format(("*.sbt",), (Rule(r'"(?P<owner>[\w.-]++)"[ \t]*+%++[ \t]*+"(?P<name>[\w.-]++)"'),), SLASH_COMMENT),
    Format(
        ("gemfile", "gems.rb", "*.gemspec", "podfile"),
        (Rule(r"""^[ \t]*+(?:gem|pod|\w++\.add_\w*dependency)[ (]++["'](?P<name>[\w.-]++)"""),),
    ),
    Format(
        ("*.csproj", "*.fsproj", "*.vbproj", "*.props", "packages.config"),
        (Rule(r'<(?:\w*PackageReference|PackageVersion|package)\s[^<>]*?\b(?:Include|id)="(?P<name>[\w.-]++)'),),
        XML_COMMENT,
    ),
    Format(
        ("pubspec.yaml",),
        (
            Rule(r"^  (?P<name>[a-z]\w*+):", "(?:dev_)?dependencies"),
            Rule(r"""^  (?!sdk:|flutter:)(?P<name>[a-z]\w*+):[ \t]*+["']?(?:[\^<>=]*+\d++\.|any\b)""", ""),
        ),
        section=r"^(\w++):",
    ),
    Format(("mix.exs",), (Rule(r'\{:(?P<name>\w++),[ \t]*+(?:"[~<>=\d]|git)'),)),
    Format(
        ("package.swift",), (Rule(r'\.package\([^()]*?url:\s*+"\w++://(?P<name>[\w./-]+?)(?:\.git)?"'),), SLASH_COMMENT
    ),
    Format(("flake.nix", "shell.nix", "devenv.nix"), _NIX_INPUTS, section=r"\b(with) [\w.]*pkgs;\s*+\[|\]"),
)
