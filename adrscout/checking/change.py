"""Checking a diff, some edits or a command."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from adrscout.checking.inquiry import Inquiry
from adrscout.index.catalog import Catalog
from adrscout.judging.by_name import judge_by_name
from adrscout.proposals.code.change import proposal_of, read_command, read_diff
from adrscout.proposals.code.edit import Edit
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.names.find import find_named
from adrscout.search.names.place import Place
from adrscout.system.paths import absolute_from, relative_to
from adrscout.workspace import Workspace

_MOST_GOVERNED_FILES = 500
_MOST_GOVERNING = 6


def diff_inquiry(text: str, terms: Iterable[str], workspace: Workspace) -> Inquiry:
    return _of_edits(read_diff(text), terms, workspace)


def edits_inquiry(edits: Iterable[Edit], terms: Iterable[str], workspace: Workspace) -> Inquiry:
    return _of_edits(proposal_of(edits), terms, workspace)


def command_inquiry(text: str, terms: Iterable[str], workspace: Workspace) -> Inquiry:
    return _inquiry("shell command", read_command(text), terms, workspace)


def _of_edits(proposal: Proposal, terms: Iterable[str], workspace: Workspace) -> Inquiry:
    inquiry = _inquiry("code change", proposal, terms, workspace)
    return inquiry if proposal.edits else inquiry._replace(proposals=[], note="nothing changed")


def _inquiry(kind: str, change: Proposal, terms: Iterable[str], workspace: Workspace) -> Inquiry:
    place = Place.at(workspace.start)

    def search(proposal: Proposal, catalog: Catalog, count: int) -> list[Hit]:
        return find_named(proposal, catalog, place, workspace.settings)

    def search_widely(catalog: Catalog, count: int) -> Iterator[Hit]:
        """A model sees what the names hit, then the records that govern the files, then those near in words."""
        from adrscout.checking.prose import request_inquiry

        named = sorted(judge_by_name(change, search(change, catalog, count)), key=lambda each: -each.score)
        yield from (each.hit for each in named if each.relation != "weak")
        governing = list(_governing(change, place, catalog, workspace))
        near = request_inquiry(change.text or "change", terms).search_widely(catalog, count)
        yield from governing[:_MOST_GOVERNING]
        yield from filter(None, chain.from_iterable(zip_longest(near, governing[_MOST_GOVERNING:])))

    return Inquiry(kind, change.text, [change], search, judge_by_name, search_widely)


def _governing(change: Proposal, place: Place, catalog: Catalog, workspace: Workspace) -> Iterator[Hit]:
    from adrscout.log.scopes.governing import governing
    from adrscout.search.candidates import unmatched_hit

    log = catalog.log
    files = [absolute_from(edit.path, place.repository) for edit in change.edits[:_MOST_GOVERNED_FILES]]
    for record in governing(files, log, workspace.roots(), workspace.root_of, []):
        number = log.number_at(relative_to(os.path.abspath(record.path), log.root), record.line)
        _, _, family = catalog.places([number])[number]
        yield unmatched_hit(number, family, log)
