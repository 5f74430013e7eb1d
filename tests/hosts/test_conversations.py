"""What the hook gets through to the model in each real host."""

import json
import re
import shutil

from tests.hosts.rig import sample
from tests.hosts.rig.drivers import FULL_CONTEXT, put
from tests.hosts.rig.sample import BRIEF, CARD, CHORE, GOVERNS, INSTALL, INSTALL_CARD, READ, REQUEST, says_each_once


def test_a_conversation(bench, seen, project_root):
    host = bench.driver
    bench.install()
    steps = [host.shell(READ), host.shell(INSTALL), host.write(bench.repo / "src/bus.ts", sample.CODE)]
    first, after_read, after_install, after_edit = bench.talk(REQUEST, *steps)
    assert (first.count(BRIEF), first.count(sample.RULE)) == (1, 1)
    seen("The brief and the rule")
    assert f"conflict {CARD}" in first and sample.CANDIDATES in first
    seen("A card and a shortlist for a prompt")
    assert GOVERNS in after_read and GOVERNS not in first
    seen("The decision that governs a path")
    assert INSTALL_CARD in after_install and INSTALL_CARD not in after_read
    assert (bench.repo / "installed").read_text() == "add jest\n"
    seen("A rejected install")
    assert sample.CODE_CARD in after_edit and (bench.repo / "src/bus.ts").read_text() == sample.CODE
    seen("A rejected import")
    captured = project_root / "tests" / "agents" / "hosts" / "payloads" / f"{host.name}.json"
    if not captured.exists():  # delete the file to capture it afresh
        put(captured, json.dumps(bench.payloads(), indent=2, ensure_ascii=False) + "\n")

    for _ in range(2):
        assert says_each_once(bench.talk(REQUEST, resumes=True)[0])
    seen("Nothing twice on a resume")


def test_stop_denies_once(bench, seen):
    put(bench.repo / ".adrscout.toml", 'on_conflict = "stop"')
    bench.install()
    _, denied, repeated = bench.talk(CHORE, bench.driver.shell(INSTALL), bench.driver.shell(INSTALL))
    assert INSTALL_CARD in denied and "stopped once" in denied
    assert repeated.count(INSTALL_CARD) == denied.count(INSTALL_CARD)
    assert (bench.repo / "installed").read_text() == "add jest\n"
    seen('`on_conflict = "stop"`')


def test_a_subagent_is_a_conversation_of_its_own(bench, seen):
    host = bench.driver
    bench.install()
    read = host.shell(READ)
    steps = [host.subagent(REQUEST), *host.after_subagent, read]
    parent = bench.talk("Thank you kindly", *steps, others={REQUEST: [read, *host.ending_of_subagent]})
    child = bench.model.received(REQUEST)
    assert CARD in child[0] and BRIEF not in child[0]
    assert GOVERNS in child[1]
    assert GOVERNS in parent[-1] and GOVERNS not in parent[-2]
    seen("A subagent gets its own shortlist")


def test_a_compaction_brings_the_brief_again(bench, seen):
    host = bench.driver
    bench.install()
    read = host.shell(READ)
    assert "early-step" in bench.talk(CHORE, host.shell("echo early-step"), read)[-1]
    for _ in range(5):  # a host that compacts in the background may end its turn first, and drop the compaction
        bench.talk(CHORE, read, read._replace(tokens=FULL_CONTEXT), *host.during_compaction, resumes=True)
        last = bench.talk(CHORE, read, resumes=True)[-1]
        if "early-step" not in last:
            break
    assert "early-step" not in last  # so there was a compaction
    assert (last.count(BRIEF), last.count(GOVERNS) > 0) == (1, True)
    seen("The brief again after a compaction")


def test_the_first_prompt_is_checked_on_a_cold_index(bench, seen):
    bench.install()
    shutil.rmtree(bench.home / ".cache" / "adrscout")
    assert says_each_once(bench.talk(REQUEST)[0])
    seen("A first prompt with no index yet")


def test_a_brief_as_long_as_the_cap_allows_arrives_whole(bench, seen):
    for number in range(100, 500):
        title = f"決定その{number}は、とても長い題名を持っていて、一覧の中で場所を取る記録である"
        put(bench.repo / f"docs/adr/0{number}-long.md", f"# {title}\n\nStatus: Accepted\n\n## Decision\n\n採用する。\n")
    put(bench.repo / ".adrscout.toml", "brief_budget = 50000")
    promised = re.search(r"adds ([\d,]+) characters", bench.install())[1]
    (first,) = bench.talk(CHORE)
    given = re.search(r"(?s)<adrscout>\nBackground.*?</adrscout>", first.replace("&lt;", "<").replace("&gt;", ">"))
    assert f"{len(given[0]):,}" == promised
    seen("A long Japanese brief, uncut")
