"""The gists of a log, kept until it changes, so that a brief need not load every record."""

from adrscout.index.catalog import Catalog
from adrscout.log.views.brief import gists_of
from adrscout.log.views.gist import Gist
from adrscout.system.remembered import remembered


def stored_gists(catalog: Catalog) -> list[Gist]:
    stored = remembered("gists", catalog.log.root, catalog.revision, lambda: gists_of(catalog.log))
    return list(map(Gist._make, stored))
