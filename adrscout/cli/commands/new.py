"""`adrscout new`."""

import argparse

from adrscout.cli.terminal import say, say_json, warn
from adrscout.log.views.digest import headline, labelled
from adrscout.model import Finding
from adrscout.render.facts import card_rows
from adrscout.upkeep.new.new import new

EXAMPLE = (
    'adrscout new "Job queue" --option PostgreSQL --option "Redis :: one more service to run" \\\n'
    '    --chosen PostgreSQL --reason "Jobs commit with the data" --revisit "Over 500 jobs a second"'
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("title", metavar="TITLE", help="what was decided; with --rejected, what was proposed")
    add("--option", action="append", default=[], metavar="NAME", help='or "NAME :: WHY IT LOST"; repeatable')
    add("--chosen", default="", metavar="NAME", help="the option that won; with --rejected, what stands instead")
    add("--reason", default="", metavar="TEXT", help="why it won; with --rejected, why it was turned down")
    add("--why-not", default="", metavar="TEXT", help="why the others lost")
    add("--context", default="", metavar="TEXT", help="the problem that called for a decision")
    add("--open", action="append", default=[], metavar="TEXT", help="an open point; repeatable")
    add("--revisit", action="append", default=[], metavar="TEXT", help="when to reopen the decision; repeatable")
    add("--rejected", action="store_true", help="record a proposal that was turned down")
    add("--supersedes", action="append", default=[], metavar="ID", help="link it with the old record; repeatable")
    add("--amends", action="append", default=[], metavar="ID", help="the same for one changed in part; repeatable")
    add("--id", help="an issue number, in place of the log's next number")
    add("--slug", default="", metavar="WORDS", help="for the file name (default: the title)")
    add("--lang", choices=["en", "ja"], help="of the labels (default: the log's)")
    add("--dir", metavar="PATH", help="the log to write into (default: found, or else docs/adr)")
    add("--dry-run", action="store_true", help="show the conflicts and the memo, and write nothing")
    add("--json", action="store_true", help="print the result as JSON")


def _conflict(finding: Finding) -> list[str]:
    title = headline(finding.id, finding.title, finding.status, finding.date)
    return [f"conflict  {finding.path}:{finding.line}  {title}", *(labelled(*row) for row in card_rows(finding))]


def run(arguments: argparse.Namespace) -> int:
    made = new(
        arguments.title,
        options=arguments.option,
        chosen=arguments.chosen,
        reason=arguments.reason,
        why_not=arguments.why_not,
        context=arguments.context,
        open_points=arguments.open,
        revisit_when=arguments.revisit,
        rejected=arguments.rejected,
        supersedes=arguments.supersedes,
        amends=arguments.amends,
        id=arguments.id,
        slug=arguments.slug,
        lang=arguments.lang,
        log=arguments.dir,
        dry_run=arguments.dry_run,
    )
    if not (arguments.reason or arguments.why_not):
        warn("the memo gives no --reason, which is what a later reader needs most")
    if arguments.json:
        say_json(made.to_dict())
        return 0
    lines = [line for finding in made.conflicts for line in _conflict(finding)]
    if arguments.dry_run:
        lines += [
            *made.text.splitlines(),
            *(f"would update {path}" for path in made.updated),
            f"would write {made.path}",
        ]
    else:
        lines += [*(f"updated {path}" for path in made.updated), f"wrote {made.path}"]
    say("\n".join(line.replace("\n", " ") for line in lines))
    for note in made.notes:
        warn(note)
    return 0
