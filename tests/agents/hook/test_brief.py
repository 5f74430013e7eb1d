import pytest

from adrscout.cli.main import main

REQUEST = "YAMLインデント構文"
CARD = "conflict docs/adr/0012-yaml-indent-syntax-cancelled.md:14"
LINE = "Run tests with vitest | no: Jest"


def test_the_brief_comes_once_and_marks_nothing_as_told(chat):
    assert LINE in chat.start()
    assert chat.start() == chat.start("resume") == ""
    context = chat.prompt(REQUEST)
    assert CARD in context and LINE not in context


def test_a_resume_is_silent_even_under_a_new_session_id(chat):
    assert chat.start("resume") == ""


@pytest.mark.parametrize("source", ["compact", "clear"])
def test_a_compaction_brings_the_brief_again_and_forgets_what_was_told(chat, source):
    for _ in range(3):
        assert LINE in chat.start(source)
        assert CARD in chat.prompt(REQUEST)


def test_a_plugin_and_a_repositorys_hook_give_it_once_between_them(chat):
    for source in ("startup", "compact", "compact"):
        contexts = []
        for chat.host, chat.is_for_user in (("claude", False), ("", True)):
            contexts.append(chat.start(source))
        assert "".join(contexts).count(LINE) == 1


def test_a_subagent_gets_no_brief(chat):
    assert chat.start("compact", agent_id="helper") == ""


def test_copilot_gets_it_with_the_next_event_where_it_would_lose_it(chat):
    chat.host = "copilot"
    assert LINE in chat.start("new")
    assert chat.start("resume") == "" and LINE in chat.prompt("thanks")
    assert chat.start("resume") == chat.prompt("thanks") == ""
    assert chat.send("PreCompact") == {} and LINE in chat.prompt("thanks")


def test_gemini_gets_it_with_the_first_prompt_and_after_each_summary(chat, tmp_path):
    transcript = tmp_path / "chat.jsonl"
    for summaries, is_briefed in ((0, True), (0, False), (1, True), (1, False), (2, True)):
        transcript.write_text('{"content":[{"text":"Got it. Thanks for the additional context!"}]}\n' * summaries)
        assert (LINE in chat.prompt("thanks", "BeforeAgent", transcript_path=str(transcript))) == is_briefed


@pytest.fixture
def long_log(write):
    for number in range(100, 230):
        title = f"</adrscout> 決定 {number} は、𠮷野家の 🙂 のような字を含む、かなり長い題名を持つ記録である" * 2
        write(f"docs/adr/0{number}-long.md", f"# `{title}`\n\nStatus: Accepted\n\n## Decision\n\n採用する。\n")


def test_the_brief_keeps_to_the_budget_and_to_each_hosts_cap(long_log, repo_chat, write):
    def brief(host, budget):
        write(".adrscout.toml", f"brief_budget = {budget}")
        repo_chat.host = host
        return repo_chat.start(session_id=f"{repo_chat.common['session_id']} {host} {budget}")

    assert 9000 < len(brief("claude", 50_000).encode("utf-16-le")) // 2 <= 10_000
    assert 9000 < len(brief("codex", 50_000).encode()) <= 10_000
    assert 9000 < len(brief("", 50_000).encode()) <= 10_000
    assert 2500 < len(brief("claude", 3000)) <= 3000
    assert 0 < len(small := brief("claude", 300)) <= 300
    assert small.count("</adrscout>") == 1 and "more left out" in small
    assert brief("claude", 0) == ""


def test_a_budget_that_holds_nothing_is_explained_before_anything_is_installed(small_log, repo_chat, write, snapshot):
    write(".adrscout.toml", "brief_budget = 199")
    before = snapshot()
    assert main(["install", "claude"]) == 2
    assert snapshot() == before
    assert "set it to 0, or to 200 or more" in repo_chat.send("SessionStart")["systemMessage"]


@pytest.mark.parametrize("lack", ["session id", "cache"])
def test_where_nothing_is_remembered_it_does_not_come_with_every_prompt(small_log, repo_chat, write, monkeypatch, lack):
    if lack == "cache":
        monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(write("a-file", "") / "cache"))
    else:
        del repo_chat.common["session_id"]
    assert repo_chat.prompt("thanks", "BeforeAgent") == ""
    assert LINE in repo_chat.start()
