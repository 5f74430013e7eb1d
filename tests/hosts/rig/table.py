"""The table in docs/agents.md of what was seen to work."""

import re

from adrscout.agents.hosts.known import HOSTS
from tests.hosts.rig.drivers import DRIVERS, VERSIONS

_TABLE = re.compile(r"(?<=<!-- Written by `make test-hosts`. -->\n).*?\n\n", re.S)


def with_table(page, outcomes):
    """`outcomes` holds, for each ability, a word for each host that was tried."""
    rows = [
        ["", *(HOSTS[name].title for name in DRIVERS)],
        ["---"] * (len(DRIVERS) + 1),
        ["Version", *(VERSIONS[driver.package] for driver in DRIVERS.values())],
        *([ability, *(words.get(name, "-") for name in DRIVERS)] for ability, words in outcomes.items()),
    ]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return _TABLE.sub(lambda _: f"{table}\n", page, count=1)
