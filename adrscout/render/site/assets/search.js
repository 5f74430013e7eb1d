// Turning what is typed into patterns, and finding them.

const MOST_WORDS = 12;
const MOST_HIGHLIGHTS = 2000;
const SMALL_WORDS = new Set(
  "a an and are did do does for how in is it not of on or the to was we what why なぜ どうして".split(" "),
);
const isAscii = (text) => /^[\0-\x7f]*$/.test(text);

/** Make width and letter case irrelevant. */
const fold = (text) => text.normalize("NFKC").toLowerCase();

const glossary = JSON.parse(document.getElementById("glossary").textContent);
let synonyms;

/** Give a word's translations, and all that the project's own glossary equates with it. */
function synonymsOf(word) {
  if (!synonyms) {
    synonyms = new Map();
    const add = (member, others) => synonyms.set(member, [...(synonyms.get(member) ?? []), ...others]);
    for (const group of glossary.own.map((each) => each.map(fold))) {
      for (const member of group) add(member, group);
    }
    for (const group of glossary.builtIn.map((each) => each.map(fold))) {
      for (const member of group) add(member, group.filter((other) => isAscii(other) !== isAscii(member)));
    }
  }
  return synonyms.get(word) ?? synonyms.get(word.replace(/s$/, "")) ?? [];
}

/** Japanese has no spaces, so split it where the browser sees words, and drop the particles between them. */
function wordsIn(piece) {
  if (isAscii(piece) || synonymsOf(piece).length) return [piece];
  const words = [];
  let joins = false;
  for (const { segment, isWordLike } of new Intl.Segmenter("ja", { granularity: "word" }).segment(piece)) {
    const isContent = isWordLike && !/^\p{Script=Hiragana}+$/u.test(segment);
    // The browser cuts loanwords that it does not know into scraps.
    if (isContent && joins && /^[ァ-ー]+$/.test(words.at(-1) + segment) && !synonymsOf(segment).length) {
      words.push(words.pop() + segment);
    } else if (isContent) {
      words.push(segment);
    }
    joins = isContent;
  }
  return words.length ? words : [piece];
}

/** Give one pattern for each word. A word matches as the start of a longer one, since it may be half typed. */
function patternsFor(query) {
  const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const opening = (text) => (/^\w/.test(text) ? "\\b" : "") + escaped(text);
  const whole = (text) => opening(text) + (/\w$/.test(text) ? "(?:s|d|ed|ing)?\\b" : "");
  const words = fold(query).split(/[\s?,、。]+/).filter(Boolean).flatMap(wordsIn);
  const telling = words.filter((word) => !SMALL_WORDS.has(word));
  return [...new Set(telling.length ? telling : words)]
    .slice(0, MOST_WORDS)
    .map((word) => new RegExp([opening(word), ...synonymsOf(word).map(whole)].join("|"), "i"));
}

/** Mark every match in some elements, without changing them. */
function highlight(name, elements, patterns) {
  const ranges = [];
  const any = new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gi");
  for (const element of patterns.length ? elements : []) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (ranges.length < MOST_HIGHLIGHTS && walker.nextNode()) {
      const node = walker.currentNode;
      for (const { 0: found, index } of node.data.matchAll(any)) {
        ranges.push(new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + found.length }));
      }
    }
  }
  if (CSS.highlights) CSS.highlights.set(name, new Highlight(...ranges));
}
