import pytest

from adrscout import Scout


@pytest.fixture
def mentions(write):
    def of(body, title="Storage"):
        write("docs/adr/1-storage.md", f"# {title}\n\nStatus: accepted\n\n{body}\n")
        return Scout().record("1").mentions

    return of


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ("`src/db/pool.ts`", "src/db/pool.ts"),
        ("./src/db/pool.ts.", "src/db/pool.ts"),
        ("`src/db/pool.ts:42`", "src/db/pool.ts"),
        ("`src\\db\\pool.ts`", "src/db/pool.ts"),
        ("接続はsrc/db/pool.tsに集める。", "src/db/pool.ts"),
        ("[the pool](../../src/db/pool.ts#L3)", "src/db/pool.ts"),
        ("[the pool](/src/db/pool.ts)", "src/db/pool.ts"),
        ("`src/db/*.sql`", "src/db/*.sql"),
        ("`migrations/`", "migrations/"),
        ("`app/(shop)/[id]/page.tsx`", "app/(shop)/[id]/page.tsx"),
        ("(see src/db/pool.ts)", "src/db/pool.ts"),
        ("`src/設定/既定値.ts` に置く。", "src/設定/既定値.ts"),
        ("[the pool](../../src/my%20db/pool.ts)", "src/my db/pool.ts"),
        ("`api/v1.proto`, which must stay unchanged.", "api/v1.proto"),
        ("the Dockerfile", "Dockerfile"),
        ("`.editorconfig`", ".editorconfig"),
    ],
)
def test_a_path_is_read_however_it_is_written(mentions, written, path):
    assert [each.path for each in mentions(f"## Decision\n\nIt goes in {written}")] == [path]


def test_each_choice_in_braces_is_a_path(mentions):
    found = mentions("## Decision\n\nIt goes in `src/{db/pool,api/client}.ts`.")
    assert [each.path for each in found] == ["src/db/pool.ts", "src/api/client.ts"]


@pytest.mark.parametrize(
    "body",
    [
        "## Decision\n\nSee https://example.com/src/db/pool.ts and [this](https://example.com/a/b.ts).",
        "## Decision\n\nWe pool (much as `src/db/cache.ts` does).",
        "## 決定\n\n接続をまとめる。`src/db/cache.ts` は変更しない。",
        "## Decision\n\nWe pool. `src/db/pool.ts` stays unchanged.",
        "## Decision\n\nWe read `../../../outside/pool.ts`, version 1.2, on 10.0.0.0/16.",
        "## Decision\n\nWe pool.\n\n## Rejected alternatives\n\n### A cache\n\nIt would go in `src/db/cache.ts`.",
    ],
)
def test_what_does_not_speak_for_the_decision_is_left_out(mentions, body):
    assert mentions(body) == ()


def test_the_place_of_a_mention_outweighs_any_number_of_repeats(mentions):
    context = "\n\n".join(["See `a/context.ts`."] * 9)
    decision = "Use `a/lead.ts`.\n\nTwo.\n\nThree.\n\nAlso `a/detail.ts`."
    body = f"## Context\n\n{context}\n\n## Decision\n\n{decision}\n\n## Consequences\n\n`a/after.ts` grows."
    found = [each.path for each in mentions(body, title="Keep a/title.ts")]
    assert found == ["a/title.ts", "a/lead.ts", "a/detail.ts", "a/after.ts", "a/context.ts"]
