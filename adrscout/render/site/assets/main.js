// What each click and key does: it changes the address, and the page follows.

const query = byId("query");
const boxes = [...byId("filters").querySelectorAll("input")];
const pageTitle = document.title;
let shownCatalogue;

function show() {
  const state = readAddress();
  if (query.value !== state.q) query.value = state.q;
  for (const box of boxes) box.checked = state[box.name].includes(box.value);
  // Opening a record leaves the list as it is, with its scroll position and its focus.
  const catalogue = addressWith({ record: "", line: "" });
  if (catalogue !== shownCatalogue) {
    showCatalogue(state);
    scrollTo(0, 0);
  }
  shownCatalogue = catalogue;
  showSheet(state);
  document.title = sheet.open ? `${byId("sheet-title").textContent} · ${pageTitle}` : pageTitle;
}

function go(changes, method = "pushState") {
  history[method](null, "", addressWith(changes));
  show();
}

const closeSheet = () => go({ record: "", line: "" });

/** A link changes only what it names, so the search and the filters stay. */
function followLink(event) {
  const href = event.target.closest("a")?.getAttribute("href") ?? "";
  if (!/^#./.test(href) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go({ record: "", line: "", ...Object.fromEntries(new URLSearchParams(href.slice(1))) });
}

function moveFocus(step) {
  const links = [...byId(readAddress().view === "chains" ? "chains" : "cards").querySelectorAll(".open")];
  const place = links.indexOf(document.activeElement.closest(".card, .chain li")?.querySelector(".open"));
  const next = place + step < 0 ? query : links[place + step];
  next?.focus({ preventScroll: true });
  next?.closest(".card, .chain li")?.scrollIntoView({ block: "nearest" });
}

function handleKey(event) {
  if (sheet.open || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const whileTyping = { ArrowDown: () => moveFocus(1), Enter: () => moveFocus(1) };
  const otherwise = { "/": () => query.focus(), j: () => moveFocus(1), k: () => moveFocus(-1) };
  const action = (event.target === query ? whileTyping : otherwise)[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

async function copyLink() {
  const label = byId("copy").lastElementChild;
  try {
    await navigator.clipboard.writeText(location.href);
    label.textContent = "Copied";
  } catch {
    label.textContent = "Copy the address bar";
  }
}

/** Read the texts a few at a time while nothing else happens, so that the first search is quick too. */
function prepareSearch(first = 0) {
  const next = first + 10;
  for (const entry of entries.slice(first, next)) void entry.words;
  if (next < entries.length) setTimeout(prepareSearch, 0, next);
}

const narrow = matchMedia("(max-width: 52rem)");
const foldFilters = () => (byId("filters").open = !narrow.matches);
const checked = (name) => boxes.filter((box) => box.name === name && box.checked).map((box) => box.value);

addEventListener("popstate", show);
narrow.addEventListener("change", foldFilters);
document.addEventListener("click", followLink);
document.addEventListener("keydown", handleKey);
query.addEventListener("input", () => go({ q: query.value }, "replaceState"));
byId("filters").addEventListener("change", ({ target }) => go({ [target.name]: checked(target.name) }));
byId("clear").addEventListener("click", () => go({ q: "", force: [], status: [], tag: [] }));
byId("skip").addEventListener("click", () => byId("main").focus());
byId("theme").addEventListener("click", switchTheme);
byId("copy").addEventListener("click", copyLink);
byId("close").addEventListener("click", closeSheet);
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet()); // the backdrop
sheet.addEventListener("close", () => !sheet.open && readAddress().record && closeSheet()); // Escape

foldFilters();
show();
setTimeout(prepareSearch, 200);
