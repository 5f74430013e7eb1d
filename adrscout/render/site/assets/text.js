// A record's text, from its blocks. Every piece becomes a text node, never markup.

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function spanOf(span) {
  if (typeof span === "string") return span;
  const [kind, text, target] = span;
  if (kind === "web") return element("a", { href: target, rel: "noopener noreferrer", target: "_blank" }, text);
  if (kind === "record") return element("a", { href: `#record=${encodeURIComponent(target)}` }, text);
  return element(kind, {}, text);
}

/** Give all that a text says, one block to a line. */
function plainText({ title, fields, blocks }) {
  const plain = (span) => (typeof span === "string" ? span : span[1]);
  const lines = blocks.map((block) => block.at(-1).map((cell) => cell.map(plain).join("")).join(" | "));
  return [title, ...lines, ...fields.map(([, value]) => value)].join("\n");
}

/** Give the table that ends a container, starting one if there is none. */
function tableIn(container, isNew) {
  if (isNew || !container.lastElementChild?.matches(".table")) {
    container.append(element("div", { className: "table", tabIndex: 0 }, element("table", {})));
  }
  return container.lastElementChild.firstElementChild;
}

function listIn(container, number) {
  const name = number ? "ol" : "ul";
  if (!container.lastElementChild?.matches(name)) {
    container.append(element(name, /^[A-Z]$/.test(number) ? { type: "A" } : { start: Number(number) || 1 }));
  }
  return container.lastElementChild;
}

function fieldsOf(fields) {
  const rows = fields.map(([name, value]) => element("tr", {}, element("th", {}, name), element("td", {}, value)));
  const table = element("div", { className: "table" }, element("table", {}, ...rows));
  return element("details", {}, element("summary", { lang: "en" }, "Front matter"), table);
}

/** Each block's element carries its line in the file, so that a link can point at it. */
function textElement({ language, fields, blocks }) {
  const text = element("div", { className: "text", lang: language }, fields.length ? fieldsOf(fields) : "");
  const openItems = [];
  for (const [kind, line, depth, number, content] of blocks) {
    const cells = content.map((cell) => cell.map(spanOf));
    const listsAround = kind === "heading" ? 0 : kind === "item" ? depth - 1 : depth;
    openItems.splice(Math.max(0, listsAround));
    const container = openItems.at(-1) ?? text;
    let made;
    if (kind === "header" || kind === "row") {
      made = element("tr", {}, ...cells.map((cell) => element(kind === "header" ? "th" : "td", {}, ...cell)));
      tableIn(container, kind === "header").append(made);
    } else if (kind === "item") {
      made = element("li", {}, ...cells[0]);
      listIn(container, number).append(made);
      openItems.push(made);
    } else {
      const name = { heading: `h${Math.min(6, depth + 2)}`, code: "pre" }[kind] ?? "p";
      made = element(name, kind === "code" ? { tabIndex: 0 } : {}, ...cells[0]);
      container.append(made);
    }
    made.dataset.line = line;
  }
  return text;
}

function blockAtLine(text, line) {
  return [...text.querySelectorAll("[data-line]")].findLast((block) => Number(block.dataset.line) <= Number(line));
}
