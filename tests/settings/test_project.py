import pytest

from adrscout.settings.project import load_settings


@pytest.mark.parametrize(("own", "on_conflict"), [('dirs = ["why"]', "stop"), ('on_conflict = "ask"', "ask")])
def test_a_package_takes_the_hook_rules_that_it_does_not_set(write, repo, own, on_conflict):
    write(".adrscout.toml", 'on_conflict = "stop"\nbrief_budget = 500\nexclude = ["old/**"]')
    write("web/.adrscout.toml", own)
    settings = load_settings(str(repo / "web"))
    assert (settings.on_conflict, settings.brief_budget, list(settings.exclude)) == (on_conflict, 500, [])
