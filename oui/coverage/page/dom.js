// The scripts in this folder are joined into one module, this one first.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);
const pagesById = new Map(report.pages.map((page) => [page.id, page]));

/** `el("p.note", {title}, …children)`. Strings become text nodes, so the app's text is never read as markup. */
function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node || typeof child === "string") node.append(child);
    else if (child) for (const [name, value] of Object.entries(child)) node.setAttribute(name, value);
  }
  return node;
}

const number = new Intl.NumberFormat("en-US").format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const separated = (items, between) => items.flatMap((item, index) => (index ? [between, item] : [item]));
const badge = (text, tone = "plain") => el(`span.badge.${tone}`, text);
const withCode = (text) => text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? el("code", part) : part));
const leftToBind = (tally) => tally.drafts + tally.gaps;
const totalOf = (tally) => tally.bound + leftToBind(tally);
const percentOf = (tally) => (tally.percent === null ? "" : `${tally.percent}%`);

/** Only a picture: its figures always stand beside it as text. */
function bar(tally) {
  const parts = ["bound", "drafts", "gaps"]
    .filter((state) => tally[state])
    .map((state) => {
      const part = el(`span.fill.${state}`);
      part.style.flexGrow = tally[state];
      return part;
    });
  return el("span.bar", { "aria-hidden": true }, parts);
}

/** A link that narrows the report to one page, or with no id widens it to the whole app. */
const scopeLink = (spec, id, ...children) =>
  el(spec, { href: `#${new URLSearchParams(id ? { page: id } : {})}`, "data-page": id }, children);

const pageLinks = (ids) =>
  separated(
    ids.map((id) => scopeLink("a", id, pagesById.get(id).title)),
    ", ",
  );

/** Makes a group one tab stop, with the arrow keys, Home and End moving inside it. */
function rove(group, selector, [back, forward], onMove) {
  group.addEventListener("keydown", (event) => {
    const items = [...group.querySelectorAll(selector)];
    const at = items.indexOf(event.target);
    const next = items[{ [back]: at - 1, [forward]: at + 1, Home: 0, End: items.length - 1 }[event.key]];
    if (at < 0 || !next || event.altKey || event.metaKey) return;
    event.preventDefault();
    next.focus();
    onMove?.(next);
  });
}
