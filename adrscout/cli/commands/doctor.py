"""`adrscout doctor`."""

import argparse

from adrscout.agents.doctor.of_hosts import remarks_on_hosts
from adrscout.agents.doctor.of_log import remarks_on_log
from adrscout.cli.options import scout_for
from adrscout.cli.terminal import say, say_json
from adrscout.log.views.digest import counted

EXAMPLE = "adrscout doctor"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(dir=[])  # it must see the logs that the hook sees


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    remarks = [*remarks_on_log(scout)]
    if remarks[0].topic != "settings":  # what a set-up should hold depends on them
        remarks += remarks_on_hosts(scout)
    problems = sum(each.level == "problem" for each in remarks)
    if arguments.json:
        say_json({"remarks": [each._asdict() for each in remarks], "problems": problems})
    else:
        for level, topic, text, fix in remarks:
            columns = f"{level:<8} {topic:<10}"
            say(f"{columns} {text}")
            if fix:
                say(f"{' ' * len(columns)} -> {fix}")
        say(counted(problems, "problem"))
    return 1 if problems else 0
