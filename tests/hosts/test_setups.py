"""The other ways to set a host up."""

import shutil

import pytest

from adrscout.agents.setup.packages import package_files
from tests.hosts.rig.drivers import put
from tests.hosts.rig.sample import REQUEST, says_each_once


def test_a_users_setup_works_in_a_subfolder_and_is_silent_without_a_log(bench, seen):
    bench.install("--user")
    (first,) = bench.talk(REQUEST, folder="src")
    assert says_each_once(first) and bench.driver.skill_listing in first
    shutil.rmtree(bench.repo / "docs")
    (first,) = bench.talk(REQUEST)
    assert "adrscout could not" not in first + bench.printed and "Background from" not in first
    seen("`--user`, started in a subfolder")


def test_a_teammate_without_adrscout_is_not_disturbed(bench, seen):
    bench.install()
    (bench.bin / "adrscout").unlink()
    requests = bench.talk(REQUEST, bench.driver.shell("pnpm add jest"))
    assert (bench.repo / "installed").exists()
    assert "adrscout: command not found" not in requests[-1] + bench.printed
    assert "adrscout: not found" not in requests[-1] + bench.printed
    seen("No harm without adrscout")


@pytest.mark.parametrize("bench", ["copilot"], indirect=True)
def test_copilot_hears_the_hook_that_was_written_for_claude(bench):
    bench.call("adrscout", "install", "claude")
    assert says_each_once(bench.talk(REQUEST)[0])
    bench.install()
    assert says_each_once(bench.talk(REQUEST)[0])


@pytest.fixture
def published(tmp_path, project_root):
    """The files that make this repository a marketplace and an extension."""
    for name in package_files():
        put(tmp_path / "published" / name, (project_root / name).read_text("utf-8"))
    return str(tmp_path / "published")


@pytest.mark.parametrize("bench", ["claude", "codex", "gemini", "copilot"], indirect=True)
def test_the_package_works_alone_and_beside_the_repositorys_hook(bench, seen, published):
    for arguments in bench.driver.add_package(published):
        bench.call(bench.driver.program(), *arguments)
    (first,) = bench.talk(REQUEST, folder="src")
    assert says_each_once(first) and bench.driver.skill_listing in first
    assert "as a plugin or extension" in bench.call("adrscout", "doctor")
    bench.install()
    assert says_each_once(bench.talk(REQUEST)[0])
    seen("As a plugin or extension")


@pytest.mark.parametrize("bench", ["claude"], indirect=True)
def test_claude_validates_the_marketplace_and_the_plugin(bench, published):
    for folder in (f"{published}/.claude-plugin/marketplace.json", f"{published}/plugins/adrscout"):
        assert "passed" in bench.call(bench.driver.program(), "plugin", "validate", "--strict", folder)


@pytest.mark.parametrize("bench", ["gemini"], indirect=True)
def test_gemini_validates_the_extension(bench, published):
    assert "successfully validated" in bench.call(bench.driver.program(), "extensions", "validate", published)
