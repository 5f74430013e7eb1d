// The cards and the chains: which of them the address asks for, and in what order.

const SNIPPET_BEFORE = 50;
const SNIPPET_LENGTH = 170;
const MOST_ADORNED = 60; // how many cards, from the top, get a snippet and highlights

const byId = (id) => document.getElementById(id);

class Entry {
  #texts;
  #words;

  constructor(card, source) {
    this.card = card;
    this.source = source;
    this.tags = JSON.parse(card.dataset.tags);
  }

  /** Its own text and its twins'. They are parsed when first needed, so a large log opens at once. */
  get texts() {
    return (this.#texts ??= JSON.parse(this.source.textContent));
  }

  /** What is searched, the most telling first. */
  get words() {
    const within = (selector) => [...this.card.querySelectorAll(selector)].map((each) => each.textContent).join("\n");
    return (this.#words ??= {
      title: fold([within(".id"), ...this.texts.map((text) => text.title)].join("\n")),
      names: fold(within(".rejection > a, .meta .tag")),
      card: fold(within("dd")),
      text: this.texts.map(plainText).join("\n").normalize("NFKC"),
    });
  }

  passes({ force, status, tag }) {
    return (
      (!force.length || "inForce" in this.card.dataset) &&
      (!status.length || status.includes(this.card.dataset.status)) &&
      (!tag.length || tag.some((each) => this.tags.includes(each)))
    );
  }

  /** Give how well it matches: 0 unless it has every word, and more for words in more telling places. */
  score(patterns) {
    const worth = { title: 8, names: 6, card: 3, text: 1 };
    let total = 1;
    for (const pattern of patterns) {
      const place = Object.keys(worth).find((each) => pattern.test(this.words[each]));
      if (!place) return 0;
      total += worth[place];
    }
    return total;
  }

  /** Show why it was found: unfold a rejection that matches, or quote the text if the card lacks a word. */
  adorn(patterns) {
    const more = this.card.querySelector("details");
    if (more) more.open = patterns.some((pattern) => pattern.test(more.textContent));
    const unseen = patterns.find((pattern) => !pattern.test(fold(this.card.textContent)));
    const at = unseen ? this.words.text.search(unseen) : -1;
    if (at < 0) return;
    const start = Math.max(0, at - SNIPPET_BEFORE, this.words.text.lastIndexOf("\n", at) + 1);
    const snippet = this.words.text.slice(start, start + SNIPPET_LENGTH).split("\n")[0];
    const label = element("dt", { lang: "en" }, "In the text");
    this.card.querySelector("dl").prepend(element("div", { className: "row snippet" }, label, element("dd", {}, `…${snippet}…`)));
  }
}

const sources = document.querySelectorAll("script.texts");
const entries = [...byId("cards").children].map((card, place) => new Entry(card, sources[place]));
const chains = [...byId("chains").children];
const keysOf = (chain, members = "li") => [...chain.querySelectorAll(members)].map((member) => member.dataset.key);

/** For each view of cards: whether a card belongs in it, and whether it comes before the rest. */
const CARD_VIEWS = {
  rejected: { has: (data) => data.rejections > 0, leads: (data) => data.standing > 0 },
  revisit: { has: (data) => "revisit" in data, leads: (data) => "expired" in data },
  records: { has: () => true, leads: () => true },
};

/** Give what each view holds under the address's search and filters, in order. */
function select(state, patterns) {
  const scored = entries.filter((entry) => entry.passes(state)).map((entry) => ({ entry, score: entry.score(patterns) }));
  const found = scored.filter(({ score }) => score).sort((one, other) => other.score - one.score).map(({ entry }) => entry);
  const keys = new Set(found.map((entry) => entry.card.dataset.key));
  const selected = { chains: chains.filter((chain) => keysOf(chain).some((key) => keys.has(key))) };
  for (const [view, { has, leads }] of Object.entries(CARD_VIEWS)) {
    const lead = (entry) => Number(patterns.length > 0 || leads(entry.card.dataset));
    selected[view] = found.filter((entry) => has(entry.card.dataset)).sort((one, other) => lead(other) - lead(one));
  }
  return selected;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function showCatalogue(state) {
  const patterns = patternsFor(state.q);
  const selected = select(state, patterns);
  const shown = selected[state.view];
  document.documentElement.dataset.view = state.view;
  document.documentElement.toggleAttribute("data-searching", patterns.length > 0);
  for (const { card } of entries) card.querySelector(".snippet")?.remove();
  if (state.view === "chains") {
    byId("chains").replaceChildren(...shown);
    highlight("found", shown, patterns);
  } else {
    const leading = shown.slice(0, MOST_ADORNED);
    for (const entry of leading) entry.adorn(patterns);
    byId("cards").replaceChildren(...shown.map((entry) => entry.card));
    highlight("found", leading.flatMap((entry) => [...entry.card.querySelectorAll("h2, dd")]), patterns);
  }
  showCounts(state, selected);
}

function showCounts(state, selected) {
  for (const link of byId("views").children) {
    link.querySelector(".count").textContent = selected[link.dataset.view].length.toLocaleString("en");
    link.ariaCurrent = link.dataset.view === state.view ? "page" : null;
  }
  const count = selected[state.view].length;
  const order = state.q.trim() && state.view !== "chains" && count > 1 ? ", best match first" : "";
  byId("tally").textContent = counted(count, state.view === "chains" ? "chain" : "record") + order;
  byId("clear").hidden = !(state.q || state.force.length || state.status.length || state.tag.length);
  byId("empty").hidden = count > 0;
  // A match must not go unnoticed merely because this view has no place for it.
  const isMissing = count === 0 || (state.q && state.view !== "chains" && selected.records.length > count);
  byId("elsewhere").hidden = !isMissing || selected.records.length === 0;
  byId("elsewhere").textContent = `${counted(selected.records.length, "record")} in the whole log`;
}
