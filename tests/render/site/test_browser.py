"""The page in a real browser. These are skipped unless Playwright is installed and Chromium is on the PATH."""

import shutil

import pytest

from adrscout import site

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
CARDS = "#cards .card"


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture(scope="module")
def sample_page(sample_repo, tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "sample.html"
    site(path, sample_repo / "docs" / "adr")
    return path


@pytest.fixture
def visit(browser):
    """Open a page offline. Any error, broken policy, dialog or request for another file fails the test."""
    troubles, contexts = [], []

    def open_page(path, address="", **options):
        contexts.append(browser.new_context(offline=True, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or troubles.append(request.url))
        page.goto(path.as_uri() + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


def ids(page):
    return page.locator(f"{CARDS} .id").all_text_contents()


def test_it_opens_on_what_was_turned_down_why_what_stands_and_when_to_revisit(visit, sample_page, sample):
    card, record = visit(sample_page).locator(CARDS).first, sample.record("45")
    for said in (record.title, record.reason, record.decision, record.rejections[1].name, record.revisit_when[0]):
        expect(card.get_by_text(said, exact=True)).to_be_visible()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("bullm", "0008"),
        ("ＫＡＦＫＡ", "0008"),
        ("飛行船", None),
        ("タイムゾーン", "0009"),
        ("notification", "0039"),
        ("キューのテーブル", "0008"),
    ],
)
def test_typing_searches_in_both_languages_and_across_them(visit, sample_page, typed, first):
    page = visit(sample_page, "#view=records")
    page.get_by_role("searchbox").press_sequentially(typed)
    assert ids(page)[:1] == ([f"ADR-{first}"] if first else [])
    assert page.locator("#empty").is_visible() == (not first)


def test_a_match_in_the_text_alone_is_quoted_and_marked(visit, sample_page):
    page = visit(sample_page, "#q=busiest")
    expect(page.locator(f"{CARDS} .snippet")).to_contain_text("the busiest installation")
    assert page.evaluate("() => CSS.highlights.get('found').size") == 1


def test_filters_and_the_open_record_are_in_a_link_that_can_be_shared(visit, sample_page):
    page = visit(sample_page)
    page.get_by_role("link", name="All records").click()
    page.get_by_label("Withdrawn").check()
    page.get_by_role("link", name="A plugin marketplace for connectors").first.click()
    other = visit(sample_page, "#" + page.url.partition("#")[2])
    assert sorted(ids(other)) == ["ADR-0012", "ADR-0028"]
    expect(other.get_by_role("dialog", name="A plugin marketplace for connectors")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(CARDS)).to_have_count(46)


def test_a_rejection_leads_to_its_line(visit, sample_page):
    page = visit(sample_page, "#q=kafka")
    page.get_by_role("link", name="Kafka topics").click()
    expect(page.locator(".pointed-at")).to_have_text("Kafka topics")
    expect(page.locator(".pointed-at")).to_be_in_viewport()


def test_it_works_by_keyboard(visit, sample_page):
    page = visit(sample_page)
    page.keyboard.press("/")
    page.keyboard.type("postgres")
    for key in ("ArrowDown", "j", "j", "k", "Enter"):
        page.keyboard.press(key)
    second = page.locator(f"{CARDS} .open").nth(1)
    expect(page.locator("#sheet-title")).to_have_text(second.text_content())
    page.keyboard.press("Escape")
    expect(second).to_be_focused()
    expect(page).to_have_url(f"{sample_page.as_uri()}#q=postgres")


def test_a_chain_is_drawn_with_a_dot_beside_each_record(visit, sample_page):
    chain = visit(sample_page, "#view=chains&q=lsp").locator("#chains .chain")
    assert chain.locator(".id").all_text_contents() == ["ADR-0010", "ADR-0033"]
    expect(chain.locator("path.supersedes")).to_have_count(1)
    for dot, row in zip(chain.locator("circle").all(), chain.locator("li").all(), strict=True):
        dot_middle, row_middle = (box["y"] + box["height"] / 2 for box in (dot.bounding_box(), row.bounding_box()))
        assert dot_middle == pytest.approx(row_middle, abs=1)


@pytest.mark.parametrize("address", ["", "#view=chains", "#record=docs/adr/0013-kysely-query-builder.md"])
def test_nothing_spills_over_at_phone_width(visit, sample_page, address):
    page = visit(sample_page, address, viewport={"width": 320, "height": 640})
    spills = "each => each.scrollWidth > each.clientWidth"
    assert not page.locator("html").evaluate(spills)
    assert not page.locator("#sheet-body").evaluate(spills)


def test_the_theme_follows_the_system_until_it_is_switched(visit, sample_page):
    def paper(page):
        return page.evaluate("() => getComputedStyle(document.documentElement).backgroundColor")

    light, dark = (visit(sample_page, color_scheme=scheme) for scheme in ("light", "dark"))
    assert paper(light) != paper(dark)
    dark.get_by_role("button", name="light and dark").click()
    assert paper(light) == paper(dark)


def test_twins_tags_and_records_that_share_a_file(visit, write, repo):
    write("docs/adr/1-store.md", "---\ntags: [data]\n---\n# Storage\n\nWe keep all of the notes in one file.\n")
    write("docs/adr/1-store.ja.md", "# 保存先\n\nメモはすべて鳩に運ばせることにする。\n")
    write("DECISIONS.md", "# Log\n\n## ADR-2: Rail\n\nStatus: accepted\n\n## ADR-3: Barges\n\nStatus: rejected\n")
    write(".adrscout.toml", 'dirs = ["docs/adr", "DECISIONS.md"]')
    site("out.html")
    page = visit(repo / "out.html", "#view=records&tag=data&q=鳩")
    page.get_by_role("link", name="Storage").click()
    page.get_by_role("link", name="Japanese").click()
    expect(page.locator(".text")).to_contain_text("鳩に運ばせる")
    expect(visit(repo / "out.html", "#record=DECISIONS.md~ADR-3").locator("#sheet-title")).to_have_text("Barges")


MARKUP = """\
---
title: '</script><img src=x onerror=alert(1)> {{ 7 * 7 }}'
status: accepted
tags: ['"><b onclick=alert(2)>']
---

## Decision

We use `<script>alert(3)</script>` and `<!--` as text. [Run](javascript:alert(4)) [Read](https://example.invalid/a)

![A picture](https://example.invalid/a.png) <img src="https://example.invalid/b.png" onerror="alert(5)">

<script>alert(6)</script>

<iframe src="https://example.invalid/c"></iframe><style>body { display: none }</style>

```html
</script><svg onload=alert(7)>
```

## Rejected alternatives

- `<marquee>` tags: they move.
"""


def test_a_records_markup_stays_text(visit, write, repo):
    write("docs/adr/1-a'b&c #d.md", MARKUP)
    site("out.html")
    page = visit(repo / "out.html", "#q=<script>")
    page.locator(f"{CARDS} .open").click()
    expect(page.locator("#sheet-title")).to_have_text("</script><img src=x onerror=alert(1)> {{ 7 * 7 }}")
    expect(page.locator(".text code").first).to_have_text("<script>alert(3)</script>")
    expect(page.locator(".text pre")).to_have_text("</script><svg onload=alert(7)>")
    expect(page.locator("img, iframe, marquee, body style, [onerror], [onload], [onclick]")).to_have_count(0)
    assert [link.get_attribute("href") for link in page.locator(".text a").all()] == ["https://example.invalid/a"]


def test_the_policy_stops_a_script_that_is_not_ours(browser, sample_page, tmp_path):
    altered = tmp_path / "altered.html"
    altered.write_text(
        sample_page.read_text("utf-8").replace("<body>", "<body><script>window.ran = 1</script>"), "utf-8"
    )
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(altered.as_uri())
        expect(page.locator("#tally")).to_contain_text("records")
        assert page.evaluate("() => window.ran") is None
