// The app's map, and the summary of whatever is chosen in it.

const truePages = report.pages.filter((page) => page.kind === "page");
const segmentsOf = (page) => (page.routes[0] ?? "").split("/").filter(Boolean);

/** Each page under the one whose first route is the longest start of its own. */
function routeTree(pages) {
  const nodes = pages.map((page) => ({ page, children: [] }));
  const byPath = new Map(nodes.map((node) => [segmentsOf(node.page).join("/"), node]));
  return nodes.filter((node) => {
    const segments = segmentsOf(node.page);
    while (segments.pop() && segments.length) {
      const parent = byPath.get(segments.join("/"));
      parent?.children.push(node);
      if (parent) return false;
    }
    return true;
  });
}

function mapEntry(id, title, detail, tally, rooms = []) {
  const unmeasured = rooms.length ? "room" : tally.excused ? "all excused" : "no controls";
  const share = tally.percent === null ? unmeasured : `${number(tally.bound)} of ${number(totalOf(tally))}`;
  const meter = el(
    "span.meter",
    el("span.share", el("span", share), " ", el("span.percent", percentOf(tally))),
    bar(tally),
  );
  const name = el("span.name", el("span.title", title), el("span.route", detail));
  return scopeLink("a.entry", id, { title: `${title}\n${detail}` }, name, meter);
}

function branch(nodes) {
  const item = ({ page, children = [] }) => {
    const detail =
      page.kind === "frame" && page.routes.length > 1 ? counted(page.routes.length, "route") : page.routes[0];
    const below = children.length > 0 && branch(children);
    return el("li", mapEntry(page.id, page.title, detail ?? "", page.controls, page.rooms), below);
  };
  return el("ul", nodes.map(item));
}

function mapSections(pages, order) {
  const flat = (some) => some.map((page) => ({ page }));
  if (order === "gaps") {
    return [["Pages and frames", flat(pages.toSorted((a, b) => leftToBind(b.controls) - leftToBind(a.controls)))]];
  }
  const roots = routeTree(pages.filter((page) => page.kind === "page"));
  const groups = Map.groupBy(roots, (node) => node.page.navGroup ?? "Pages");
  return [...groups, ["Frames around pages", flat(pages.filter((page) => page.kind === "frame"))]];
}

function drawMap(pages, outside, order) {
  const outsideItem = (page) =>
    el(
      "li.outside",
      el("span.title", page.name),
      el("span.route", page.routes.join(", ")),
      el("span.quiet", page.reason),
    );
  const sections = mapSections(pages, order).filter(([, nodes]) => nodes.length);
  const parts = [
    mapEntry("", "Whole app", counted(truePages.length, "page"), report.controls),
    ...sections.flatMap(([title, nodes]) => [el("h3", title), branch(nodes)]),
    ...(outside.length ? [el("h3", "Outside, not counted"), el("ul", outside.map(outsideItem))] : []),
  ];
  byId("map").replaceChildren(...parts);
}

function markInMap(id) {
  const entries = [...byId("map").querySelectorAll(".entry")];
  const current = entries.find((entry) => entry.dataset.page === id);
  for (const entry of entries) {
    entry.tabIndex = entry === (current ?? entries[0]) ? 0 : -1;
    entry.ariaCurrent = entry === current ? "true" : null;
  }
}

function pageFacts(page) {
  return el(
    "dl.facts",
    fact(
      page.routes.length > 1 ? "Routes" : "Route",
      separated(
        page.routes.map((route) => el("code", route)),
        ", ",
      ),
    ),
    fact("Component", el("code", page.name)),
    page.frames.length > 0 && fact("Inside", pageLinks(page.frames)),
    page.leadsTo.length > 0 && fact("Leads to", pageLinks(page.leadsTo)),
    page.rooms.length > 0 && fact("Rooms", page.rooms.join(", ")),
  );
}

function errorNotice() {
  const errorsIn = (items) => items.filter((item) => item.severity === "error").length;
  const [gaps, others] = [errorsIn(report.gaps), errorsIn(report.problems)];
  const causes = [
    gaps > 0 && el("a", { href: "#list=gaps" }, `${counted(gaps, "gap")} to fix`),
    others > 0 && el("a", { href: "#list=problems" }, counted(others, gaps ? "other error" : "error")),
  ].filter(Boolean);
  const doubt = others > 0 && " An error can hide pages and controls from these figures.";
  return (
    causes.length > 0 &&
    el("p.notice", el("code", "oui generate"), " fails on this app: ", separated(causes, " and "), ".", doubt)
  );
}

function drawSummary(page) {
  const tally = page?.controls ?? report.controls;
  const total = totalOf(tally);
  const enforced = truePages.filter((each) => each.enforced).length;
  const state = page
    ? badge(page.enforced ? "enforced" : "listed in unbound", page.enforced ? "plain" : "amber")
    : badge(`${number(enforced)} of ${counted(truePages.length, "page")} enforced`);
  const stat = (key, label) => el("div", el("dt", el(`span.swatch.fill.${key}`), label), el("dd", number(tally[key])));
  const sentence = total ? `${number(tally.bound)} of ${counted(total, "control")} bound` : "No controls to bind";
  const card = el(
    "div.card",
    el(
      "div.figure",
      el("p", total > 0 && el("span.big", percentOf(tally)), " ", el("span.quiet", sentence)),
      el(
        "dl.stats",
        stat("bound", "Bound"),
        stat("drafts", "Drafts"),
        stat("gaps", "Gaps"),
        stat("excused", "Excused"),
      ),
    ),
    bar(tally),
    page && pageFacts(page),
  );
  const heading = el("div.heading", el("h2", { id: "scope", tabindex: -1 }, page?.title ?? "Whole app"), state);
  byId("summary").replaceChildren(...[errorNotice(), heading, card].filter(Boolean));
}
