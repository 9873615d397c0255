// The page's state and events. The chosen page, list and search are in the address, so a view can be linked to.

const ROWS_AT_ONCE = 100;

const state = { page: "", list: "", q: "" };
let shownList = LISTS[0];
let shownItems = [];

const tabs = LISTS.map((list) =>
  el(
    "button",
    { id: `tab-${list.key}`, type: "button", role: "tab", "aria-controls": "panel" },
    list.label,
    " ",
    el("span.count"),
  ),
);

const searchTerms = () => state.q.toLowerCase().split(/\s+/).filter(Boolean);

function drawMoreRows() {
  const rows = byId("rows");
  const from = rows.childElementCount;
  rows.append(
    ...shownItems.slice(from, from + ROWS_AT_ONCE).map((item) => el("li", { tabindex: -1 }, shownList.row(item))),
  );
  const left = shownItems.length - rows.childElementCount;
  byId("more").hidden = left === 0;
  byId("more").textContent = `Show ${number(Math.min(left, ROWS_AT_ONCE))} more of ${number(left)}`;
  return rows.children[from];
}

/** The chosen list; else the first with a result; else the gaps of an app with nothing bound; else the actions. */
function listToShow(scoped) {
  const indexOf = (key) => LISTS.findIndex((list) => list.key === key);
  const choices = [
    indexOf(state.list),
    state.q ? scoped.findIndex((items) => items.length) : -1,
    report.controls.percent !== null && !report.controls.bound ? indexOf("gaps") : -1,
  ];
  return choices.find((index) => index >= 0) ?? 0;
}

function drawLists(found) {
  const scoped = found.map((items) => items.filter((item) => !state.page || !item.on || item.on.includes(state.page)));
  const current = listToShow(scoped);
  tabs.forEach((tab, index) => {
    tab.ariaSelected = index === current;
    tab.tabIndex = index === current ? 0 : -1;
    tab.lastChild.textContent = number(scoped[index].length);
  });
  [shownList, shownItems] = [LISTS[current], scoped[current]];
  const where = state.page && shownList.key !== "api" ? ` on ${pagesById.get(state.page).title}` : "";
  const searched =
    state.q.trim() && `${counted(shownItems.length, "result")} for “${state.q.trim()}” in ${shownList.label}${where}.`;
  byId("status").textContent = searched || (shownItems.length ? shownList.about : shownList.empty);
  byId("status").classList.toggle("empty", !shownItems.length);
  byId("panel").setAttribute("aria-labelledby", tabs[current].id);
  byId("columns").hidden = shownList.key !== "actions" || !shownItems.length;
  byId("rows").replaceChildren();
  drawMoreRows();
}

function drawMatchingMap(found) {
  const terms = searchTerms();
  const holders = new Set(terms.length ? found.flat().flatMap((item) => item.on ?? []) : []);
  const pages = report.pages.filter((page) => holders.has(page.id) || matches(page, pageWords, terms));
  drawMap(
    pages,
    report.outside.filter((page) => matches(page, pageWords, terms)),
    byId("order").value,
  );
}

/** Redrawing the map or the summary would take the focus from a link in it, so each is redrawn only when it must be. */
function draw({ map, summary }) {
  const focused = document.activeElement;
  const terms = searchTerms();
  const found = LISTS.map((list) => list.items.filter((item) => matches(item, list.words, terms)));
  if (map) drawMatchingMap(found);
  if (summary) drawSummary(pagesById.get(state.page));
  markInMap(state.page);
  drawLists(found);
  if (!focused.isConnected) byId("scope").focus();
}

function change(changes, remember = "replaceState") {
  Object.assign(state, changes);
  draw({ map: "q" in changes, summary: "page" in changes });
  history[remember](null, "", `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`);
}

function readAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  for (const key of Object.keys(state)) state[key] = asked.get(key) ?? "";
  if (!pagesById.has(state.page)) state.page = "";
  byId("search").value = state.q;
  draw({ map: true, summary: true });
}

function search(q) {
  byId("search").value = q;
  change({ q });
  // Stay on the chosen list only while it has something to show.
  if (q && !shownItems.length && state.list) change({ list: "" });
}

function setDark(dark) {
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  byId("theme").ariaPressed = dark;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-page]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  change({ page: link.dataset.page }, "pushState");
  scrollTo(0, 0);
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  byId("search").focus();
  byId("search").select();
});
byId("search").addEventListener("input", (event) => search(event.target.value));
byId("search").addEventListener("keydown", (event) => {
  if (event.key === "Escape") search("");
  if (event.key === "Enter") byId("panel").focus();
});
byId("skip").addEventListener("click", () => tabs[LISTS.indexOf(shownList)].focus());
byId("order").addEventListener("change", () => draw({ map: true }));
byId("more").addEventListener("click", () => drawMoreRows().focus());
byId("theme").addEventListener("click", () => setDark(byId("theme").ariaPressed !== "true"));
tabs.forEach((tab, index) => tab.addEventListener("click", () => change({ list: LISTS[index].key })));
rove(byId("tabs"), "[role=tab]", ["ArrowLeft", "ArrowRight"], (tab) => tab.click());
rove(byId("map"), ".entry", ["ArrowUp", "ArrowDown"]);
rove(byId("rows"), "summary", ["ArrowUp", "ArrowDown"]);
addEventListener("hashchange", readAddress);

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
setDark(prefersDark.matches);
if (report.app) document.title = `${report.app} · ${document.title}`;
byId("app").textContent = report.app ?? "";
byId("tabs").append(...tabs);
readAddress();
