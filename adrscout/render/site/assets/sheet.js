// One record in full: its card, its chain and its text.

const LONGEST_OPEN_CHAIN = 5;
const sheet = byId("sheet");

/** A link names a record by its key, or by the path of its file or of a twin. */
function findText(name) {
  const keyed = entries.find((entry) => entry.card.dataset.key === name);
  const entry = keyed ?? entries.find((each) => each.texts.some((text) => text.path === name));
  return entry && { entry, text: keyed ? entry.texts[0] : entry.texts.find((text) => text.path === name) };
}

function cardFor(entry, text) {
  const card = entry.card.cloneNode(true);
  card.querySelector(".snippet")?.remove();
  card.querySelector("h2").replaceWith(element("h2", { id: "sheet-title", lang: text.language }, text.title));
  return card;
}

function chainFor(entry) {
  const key = entry.card.dataset.key;
  const own = chains.find((each) => keysOf(each, "li[data-subject]").includes(key));
  const chain = (own ?? chains.find((each) => keysOf(each).includes(key)))?.cloneNode(true);
  if (!chain) return "";
  const members = chain.querySelectorAll("li");
  members[keysOf(chain).indexOf(key)].ariaCurrent = "true";
  const summary = element("summary", {}, `Lineage: ${counted(members.length, "record")}`);
  return element("details", { open: members.length <= LONGEST_OPEN_CHAIN }, summary, chain);
}

function twinLinks(entry, shown) {
  const names = new Intl.DisplayNames(["en"], { type: "language" });
  return entry.texts.map((text, place) => {
    const href = `#record=${encodeURIComponent(place ? text.path : entry.card.dataset.key)}`;
    return element("a", { href, className: "text-button", ariaCurrent: text === shown ? "true" : null }, names.of(text.language));
  });
}

function showSheet(state) {
  const found = state.record && findText(state.record);
  if (!found) {
    if (state.record) byId("tally").textContent = `This page has no record ${state.record}.`;
    sheet.close();
    return;
  }
  const { entry, text } = found;
  const body = textElement(text);
  if (text === entry.texts[0]) { // a twin has lines of its own
    for (const rejection of entry.card.querySelectorAll(".rejection.stands")) {
      blockAtLine(body, rejection.dataset.line)?.classList.add("turned-down");
    }
  }
  byId("sheet-path").textContent = text.path;
  byId("sheet-twins").replaceChildren(...(entry.texts.length > 1 ? twinLinks(entry, text) : []));
  byId("copy").lastElementChild.textContent = "Copy link";
  byId("sheet-body").replaceChildren(cardFor(entry, text), chainFor(entry), body);
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").focus();
  byId("sheet-body").scrollTo(0, 0);
  highlight("found-in-text", [body], patternsFor(state.q));
  const pointedAt = state.line && blockAtLine(body, state.line);
  if (pointedAt) {
    pointedAt.classList.add("pointed-at");
    pointedAt.scrollIntoView({ block: "center" });
  }
}
