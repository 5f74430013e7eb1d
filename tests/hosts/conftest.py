"""These tests run the real hosts. `make test-hosts` installs them, and names their folder in ADRSCOUT_TEST_HOSTS."""

import os
import socket

import pytest

from tests.hosts.rig.bench import Bench
from tests.hosts.rig.drivers import DRIVERS
from tests.hosts.rig.table import with_table

collect_ignore_glob = [] if os.environ.get("ADRSCOUT_TEST_HOSTS") else ["test_*.py"]


@pytest.fixture(scope="package", autouse=True)
def _no_network_but_loopback():
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        pytest.exit("the hosts must have no network to reach; run them with `make test-hosts`")


@pytest.fixture(scope="package")
def outcomes(request, project_root):
    """What was seen to work. A whole run that passes writes it into the docs."""
    seen = {}
    yield seen
    options = request.config.option
    is_whole_run = not options.keyword and options.file_or_dir == ["tests/hosts"]
    if is_whole_run and not request.session.testsfailed:
        page = project_root / "docs" / "agents.md"
        page.write_text(with_table(page.read_text("utf-8"), seen), "utf-8")


@pytest.fixture(params=DRIVERS)
def bench(request, tmp_path, sample_log):
    made = Bench(DRIVERS[request.param], tmp_path.resolve(), sample_log)
    yield made
    made.model.shutdown()


@pytest.fixture
def seen(bench, outcomes):
    """A test calls this after its assertions, to enter an ability in the table."""
    return lambda ability: outcomes.setdefault(ability, {}).update({bench.driver.name: "yes"})
