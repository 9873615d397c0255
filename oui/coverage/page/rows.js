// The lists: what each holds, what a search looks through, and how a row is drawn.

const PAGES_NAMED = 3;

const placeOf = (item) => (item.line ? `${item.file}:${item.line}` : item.file);
const stepTitle = (step) => (step.kind === "room" ? step.where : step.title);
const fact = (name, ...value) => el("div", el("dt", name), el("dd", value));
const cell = (name, content, otherwise) =>
  el("span.cell", el("span.cell-name", `${name}: `), content || el("span.quiet", otherwise));

function reachOf(action) {
  const steps = action.reach.map((step) =>
    el("span", stepTitle(step), step.kind !== "route" && [" ", el("span.step-kind", step.kind)]),
  );
  return steps.length > 0 && separated(steps, " › ");
}

function stepInFull(step) {
  if (step.kind === "route") return ["Go to ", el("code", step.path), step.nav && ` (${step.nav})`];
  if (step.kind === "room") return ["In the room ", el("code", step.room), `: ${step.where}`];
  if (step.kind === "tab") return [`Select the tab “${step.title}” with `, el("code", step.binding)];
  const openers = (step.openedBy ?? []).map((id) => el("code", id));
  const how = openers.length ? [" with ", separated(openers, " or ")] : step.openedBy && " (no action opens it)";
  return [`Open the ${step.kind} “${step.title}”`, how];
}

function actionDetails(action) {
  const steps = action.reach.map((step) => el("li", stepInFull(step)));
  return el(
    "dl.facts",
    fact("Description", action.description),
    fact("Tool", el("code", action.name), ` (${action.kind})`),
    steps.length > 0 && fact("Reach", el("ol", steps)),
    action.on.length > 0 && fact("On", pageLinks(action.on)),
    fact("Declared in", el("code", placeOf(action))),
    action.effect && fact("Effect", el("code", JSON.stringify(action.effect))),
    action.takes.length > 0 && fact("Input schema", el("pre", JSON.stringify(action.input, null, 2))),
  );
}

function actionRow(action) {
  const approval = action.destructive
    ? badge("destructive", "red")
    : action.needsApproval && badge("approval", "amber");
  const row = el(
    "details.action",
    el(
      "summary",
      el("span.cell", el("strong", action.title), approval && [" ", approval], el("code.id", action.id)),
      cell("Reach", reachOf(action), "Anywhere"),
      cell("Input", action.takes.length > 0 && action.takes.map((part) => el("code.takes", part)), "None"),
      cell("Effect", action.does, "Not declared"),
    ),
  );
  row.addEventListener("toggle", () => row.append(actionDetails(action)), { once: true });
  return row;
}

function excerpt(item) {
  if (item.source === null) return null;
  const line = (text, index) =>
    el(
      index ? "span.line" : "span.line.at",
      el("span.gutter", { "aria-hidden": true }, `${item.line + index}`),
      el("code", text),
    );
  return el("div.source", [item.source, ...item.following].map(line));
}

function whereabouts(item) {
  const others = item.on.length - PAGES_NAMED;
  const pages = item.on.length > 0 && [" on ", pageLinks(item.on.slice(0, PAGES_NAMED))];
  return el("p.where", el("code", placeOf(item)), pages, others > 0 && ` and ${number(others)} more`);
}

function findingRow(item) {
  const severity = item.severity && badge(item.severity, item.severity === "error" ? "red" : "amber");
  const code = badge(item.code, item.code === "draft-binding" ? "amber" : "plain");
  return el(
    "div.finding",
    el("p.headline", el("strong", withCode(item.message)), el("span.badges", severity, code)),
    whereabouts(item),
    excerpt(item),
    el("p.fix", withCode(item.fix)),
  );
}

const excuseRow = (item) =>
  el("div.finding", el("p.headline", el("strong", item.reason)), whereabouts(item), excerpt(item));

const operationRow = (item) =>
  el("div.operation", badge(item.method), el("code", item.path), el("span", item.summary, el("code.id", item.id)));

const findingWords = (item) => [item.code, item.severity, item.message, placeOf(item), item.source, item.following];

const LISTS = [
  {
    key: "actions",
    label: "Actions",
    items: report.actions,
    about: "What the assistant can do. Open a row for its steps and schema.",
    empty: "The assistant has no action here yet.",
    row: actionRow,
    words: (item) => [
      [item.title, item.id, item.name, item.kind, item.description, item.takes, item.does, item.effect?.operation],
      [
        item.file,
        item.reach.map(stepTitle),
        item.destructive ? "destructive" : "",
        item.needsApproval ? "approval" : "",
      ],
    ],
  },
  {
    key: "gaps",
    label: report.controls.drafts ? "Gaps and drafts" : "Gaps",
    items: report.gaps,
    about: "Controls that a person can use and the assistant cannot, drafts included.",
    empty: "No gaps here.",
    row: findingRow,
    words: findingWords,
  },
  {
    key: "excused",
    label: "Excused",
    items: report.excused,
    about: "Controls kept from the assistant on purpose. They count neither way.",
    empty: "No control is excused here.",
    row: excuseRow,
    words: (item) => [item.reason, placeOf(item), item.source, item.following],
  },
  {
    key: "api",
    label: "Unused API",
    items: report.api?.unused ?? [],
    about: `Of the app's ${counted(report.api?.operations ?? 0, "operation")}, those that no action's effect names.`,
    empty: report.api ? "No operation is unused." : "No API document was read. Name one in apiSpec.",
    row: operationRow,
    words: (item) => [item.method, item.path, item.id, item.summary],
  },
  {
    key: "problems",
    label: "Problems",
    items: report.problems,
    about: "Errors and warnings other than gaps.",
    empty: "No errors or warnings here, other than any gaps.",
    row: findingRow,
    words: findingWords,
  },
];

const pageWords = (page) => [page.title, page.name, page.routes];
const haystacks = new Map();

/** Whether each term is in the item's own words, or in those of a page that it is on. */
function matches(item, words, terms) {
  if (!terms.length) return true;
  if (!haystacks.has(item)) haystacks.set(item, words(item).flat(Infinity).join("\n").toLowerCase());
  return terms.every(
    (term) =>
      haystacks.get(item).includes(term) || item.on?.some((id) => matches(pagesById.get(id), pageWords, [term])),
  );
}
