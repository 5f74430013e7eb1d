"""How each language brings in a module. Relative imports never match, since they name the project's own files."""

from adrscout.proposals.code.formats.format import HASH_COMMENT, SLASH_COMMENT, Format, Rule

# Long strings often hold sample code. A hunk may start inside one, so only what clearly opens one counts.
_TEMPLATE_STRING = r"(?<=[=(,:])[ \t]*+\w*+`[^`]*+(?:`|\Z)"
_TRIPLE_QUOTED = (
    r"""(?:(?<=[=(,])[ \t]*+|^[ \t]*+(?=\w?["']{3}\w))[rfb]?(?P<quotes>"{3}|'{3})(?s:.*?)(?:(?P=quotes)|\Z)"""
)

_NPM_PACKAGE = r"""["'](?:node:|npm:|jsr:)?(?P<name>(?:@\w[\w.-]*+/)?\w[\w.-]*+)[^"'\n]*+["']"""
_DOTTED = r"(?P<name>[A-Za-z_]\w*+(?:\.\w++)*+)"


def _imports(*patterns: str) -> tuple[Rule, ...]:
    return tuple(Rule(pattern, kind="import") for pattern in patterns)


IMPORTS = (
    Format(
        ("*.js", "*.jsx", "*.mjs", "*.cjs", "*.ts", "*.tsx", "*.mts", "*.cts", "*.vue", "*.svelte", "*.astro"),
        _imports(
            r"""^[ \t]*+(?:(?:import\b|export\b|\})[^"'`\n]*?\bfrom|import)[ \t]*+""" + _NPM_PACKAGE,
            r"""^[^"'`\n]*?\b(?:require|import)\([ \t]*+""" + _NPM_PACKAGE,
        ),
        f"{SLASH_COMMENT}|^[ \t]*+\\*.*|{_TEMPLATE_STRING}",
    ),
    Format(
        ("*.py", "*.pyi"),
        _imports(
            rf"^[ \t]*+import[ \t]++{_DOTTED}(?=[ \t]*+(?:$|[,;]|as\b))",
            rf"^[ \t]*+import[ \t]++[\w.]++(?: as \w++)?,[ \t]*+{_DOTTED}",
            rf"^[ \t]*+from[ \t]++{_DOTTED}[ \t]++import\b",
        ),
        f"{_TRIPLE_QUOTED}|{HASH_COMMENT}",
    ),
    Format(
        ("*.java", "*.kt", "*.scala", "*.groovy", "*.swift"),
        _imports(rf"^import[ \t]++(?:static[ \t]++)?{_DOTTED}"),
        f"{SLASH_COMMENT}|{_TRIPLE_QUOTED}",
    ),
    Format(
        ("*.go",),
        _imports(r'^(?:import[ \t]|\t| {2,8})(?:(?!return\b|case\b)[\w.]++ )?"(?P<name>[a-z][\w./~-]*+)"[ \t]*+$'),
        f"{SLASH_COMMENT}|{_TEMPLATE_STRING}",
    ),
    Format(
        ("*.rs",),
        _imports(r"^[ \t]*+(?:pub )?(?:use|extern crate)[ \t]++(?!(?:crate|self|super)\b)(?P<name>\w++(?:::\w++)*+)"),
        SLASH_COMMENT,
    ),
    Format(("*.cs",), _imports(rf"^[ \t]*+(?:global )?using[ \t]++(?:static[ \t]++)?{_DOTTED};"), SLASH_COMMENT),
    Format(("*.rb", "*.rake"), _imports(r"""^[ \t]*+require[ (]++["'](?P<name>\w[\w/-]*+)""")),
    Format(("*.php",), _imports(r"^use[ \t]++\\?(?!App\\)(?P<name>\w++(?:\\\w++)++)"), SLASH_COMMENT),
    Format(("*.dart",), _imports(r"""^import[ \t]++["']package:(?P<name>\w++)"""), SLASH_COMMENT),
    Format(
        ("*.c", "*.h", "*.cc", "*.cpp", "*.hpp"),
        _imports(r"^[ \t]*+#[ \t]*+include[ \t]*+<(?P<name>[\w/-]++)"),
        SLASH_COMMENT,
    ),
)
