"""Putting the page together, and writing it."""

import base64
import hashlib
import os
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from adrscout.errors import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.log.views.digest import counted
from adrscout.log.views.shown import shown_skipped
from adrscout.model import Skipped
from adrscout.render.site.chains import ROW_HEIGHT
from adrscout.render.site.content import Content, content_of
from adrscout.scout import Scout
from adrscout.system.paths import AnyPath, Paths, display
from adrscout.system.textfile import printable
from adrscout.system.writing import write_together
from adrscout.text.glossary import built_in_groups
from adrscout.version import __version__

_STYLES = ("theme.css", "layout.css", "cards.css", "sheet.css")
_SCRIPTS = ("address.js", "search.js", "text.js", "catalogue.js", "sheet.js", "main.js")
"""They become one module, so each may use what those before it define."""


class Site(NamedTuple):
    path: str
    records: int
    rejections: int
    chains: int
    unreadable: list[Skipped]
    unsearched: list[str]

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"unreadable": [each.to_dict() for each in self.unreadable]}


def site(path: AnyPath, log: Scout | AnyPath | None = None) -> Site:
    """Write a log as one self-contained HTML page. With no log given, the repository's logs are found."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    target = os.path.realpath(os.path.join(scout.start, os.path.expanduser(path)))
    if os.path.isdir(target):
        raise AdrscoutError(f"{display(target)} is a folder; name the page itself, such as decisions.html")
    if os.path.exists(target) and not target.lower().endswith((".html", ".htm")):
        raise AdrscoutError(f"{display(target)} exists and is not an .html file, so it was left as it is")

    def read(catalog: Catalog) -> tuple[Content, list[Skipped]]:
        return content_of(catalog.log, scout.root_of), catalog.unreadable()

    content, unreadable = scout.with_catalog(read)
    glossary = [[word, *others] for word, others in scout.settings.glossary.items()]
    page = _render(content, os.path.basename(scout.root), unreadable + scout.unsearched(), glossary)
    write_together({target: printable(page).encode()})
    rejections = sum(len(card.record.rejections) for card in content.cards.values())
    paths = Paths(scout.root)
    return Site(
        path=display(target),
        records=len(content.cards),
        rejections=rejections,
        chains=len(content.chains),
        unreadable=shown_skipped(unreadable, paths),
        unsearched=paths.all_shown(each.path for each in scout.unsearched()),
    )


def _render(content: Content, project: str, left_out: list[Skipped], own_glossary: list[list[str]]) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals |= {"counted": counted, "cards": content.cards, "row_height": ROW_HEIGHT}
    style, script = _joined(_STYLES), _joined(_SCRIPTS)
    return environment.get_template("page.html").render(
        content=content,
        project=project,
        left_out=left_out,
        glossary={"own": own_glossary, "builtIn": built_in_groups()},
        style=style,
        script=script,
        policy=_policy(style, script),
        version=__version__,
    )


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((files(__package__) / "assets" / name).read_text("utf-8") for name in names)


def _policy(style: str, script: str) -> str:
    """Let the browser run these two and fetch nothing, whatever else may be in the page."""

    def allowed(source: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; style-src {allowed(style)}; script-src {allowed(script)}; img-src data:;"
        " base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
