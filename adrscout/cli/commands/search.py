"""`adrscout search`."""

import argparse

from adrscout.cli.options import add_dir, positive, scout_for
from adrscout.cli.terminal import say, say_json, warn_of_gaps
from adrscout.log.views.digest import counted, first_line, labelled, some_of
from adrscout.search.topic import DEFAULT_HITS, SearchHit, SearchResult

EXAMPLE = 'adrscout search "why is the task queue in PostgreSQL?"'


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("query", nargs="+", metavar="QUERY", help="a question or a topic, in Japanese or English")
    add_dir(parser)
    add("--limit", type=positive, default=DEFAULT_HITS, metavar="N", help="the most records (default: %(default)s)")
    add("--json", action="store_true", help="print the records as JSON")


def _lines(hit: SearchHit) -> list[str]:
    rows: list[tuple[str, str]] = [("says" if hit.passage_kind == "text" else hit.passage_kind, hit.passage)]
    if hit.decision and hit.passage_kind not in ("chosen", "proposed") and not hit.replaced_by:
        rows.append(("decision", hit.decision))
    rows += [("today", first_line(each)) for each in hit.replaced_by]
    if hit.superseded_by and not hit.replaced_by:
        rows.append(("successor", some_of(hit.superseded_by, ", ")))
    if hit.amended_by:
        rows.append(("amendment", some_of(hit.amended_by, ", ")))
    return [first_line(hit), *(labelled(label, text) for label, text in rows)]


def _summary(result: SearchResult) -> str:
    more = f", {result.omitted} omitted (raise --limit to see them)" if result.omitted else ""
    unreadable = f", {len(result.unreadable)} unreadable" if result.unreadable else ""
    return f"{len(result.records)} found{more}; {counted(result.searched, 'record')} searched{unreadable}"


def run(arguments: argparse.Namespace) -> int:
    result = scout_for(arguments).search(" ".join(arguments.query), arguments.limit)
    warn_of_gaps(result.unreadable, result.unsearched)
    if arguments.json:
        say_json(result.to_dict())
    else:
        say("\n".join([*(line for hit in result.records for line in _lines(hit)), _summary(result)]))
    return 0
