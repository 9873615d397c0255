// The HTML report in Chromium. test_report_page.py writes the pages and runs this.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const given = JSON.parse(process.argv[2]);
const require = createRequire(join(given.nodeModules, "any.js"));
const browser = await require("playwright-core").chromium.launch({
  executablePath: given.chromium,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** Each trial also shows that the page asks for nothing but itself, and that its policy blocks nothing of its own. */
function trial(title, name, steps, options = {}) {
  test(title, async () => {
    const page = await browser.newPage(options);
    const address = pathToFileURL(join(given.folder, `${name}.html`)).href;
    const surprises = [];
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("console", (message) => message.type() === "error" && surprises.push(message.text()));
    page.on("request", (request) => request.url().startsWith(address) || surprises.push(request.url()));
    await page.goto(address);
    await steps(page, surprises);
    assert.deepEqual(surprises, []);
    await page.close();
  });
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
const choose = (page, name) => page.getByRole("tab", { name }).click();
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

trial("it shows the map, the figures, the errors and each list", "library", async (page) => {
  assert.deepEqual(await texts(page, ".entry .percent"), ["62%", "57%", "100%", "50%", ""]);
  assert.deepEqual(await texts(page, "#map ul ul .title"), ["Book"]);
  assert.deepEqual(await texts(page, ".stats dd"), ["5", "1", "2", "2"]);
  assert.match(await page.textContent("#summary .notice"), /1 gap to fix/);
  assert.deepEqual((await texts(page, "summary:has-text('books.title') .cell")).slice(1), [
    "Reach: Books › New book dialog",
    "Input: value: string ≤80 chars",
    "Effect: Saves through POST /books",
  ]);
  await choose(page, "Gaps");
  assert.equal((await texts(page, ".line.at code")).at(-1), "<button onClick={act}>Chat</button>");
  await choose(page, "Unused API");
  assert.deepEqual(await texts(page, "#rows .id"), ["burnAll"]);
  await page.selectOption("#order", "gaps");
  assert.deepEqual((await texts(page, ".entry .title")).slice(1, 3), ["Books", "Loans"]);
});

trial("a search narrows every list and the map", "library", async (page) => {
  await page.fill("#search", "post BOOKS");
  assert.deepEqual(await texts(page, "#rows .id"), ["books.title"]);
  assert.deepEqual(await texts(page, ".entry .title"), ["Whole app", "Books"]);
  await choose(page, "Actions");
  await page.fill("#search", "shelve");
  assert.deepEqual(await texts(page, "[aria-selected=true]"), ["Gaps and drafts 1"]);
  await page.fill("#search", "(.*");
  assert.match(await page.textContent("#status"), /^0 results/);
});

trial("a view survives a reload, and Back undoes the choice of a page", "library", async (page) => {
  await page.click(".entry[data-page='page:Loans']");
  await choose(page, "Gaps");
  await page.reload();
  assert.deepEqual(await texts(page, "#scope, [aria-selected=true]"), ["Loans", "Gaps and drafts 1"]);
  await page.goBack();
  await page.getByRole("heading", { name: "Whole app" }).waitFor();
});

trial("the keyboard reaches everything", "library", async (page) => {
  await press(page, "/", "a", "s", "k");
  assert.deepEqual(await texts(page, "#rows .id"), ["help.ask"]);
  await press(page, "Escape", "Tab", "Tab", "Tab", "ArrowDown", "Enter");
  assert.equal(await page.textContent("#scope"), "Books");
  assert.match(await focused(page), /^Books/);
  await page.focus("#skip");
  await press(page, "Enter", "ArrowRight");
  assert.deepEqual(await texts(page, "[aria-selected=true]"), ["Gaps and drafts 3"]);
  await press(page, "Home", "Tab", "Tab", "ArrowDown", "ArrowDown", "Enter");
  await page.getByText("Open the dialog “New book” with books.new").waitFor();
  await press(page, "Tab", "Enter");
  assert.equal(await focused(page), "scope");
});

trial("markup in the app's text stays text", "markup", async (page) => {
  assert.equal(await page.textContent("#app"), given.markup);
  for (const list of ["Actions", "Gaps", "Excused"]) {
    await choose(page, list);
    assert.match(await page.textContent("#rows"), /<\/script><script>window.ran = 1/);
  }
  await page.fill("#search", given.markup);
  assert.deepEqual(await texts(page, "#rows strong"), [given.markup]);
  assert.deepEqual(await page.evaluate(() => [window.ran, document.images.length, document.scripts.length]), [
    undefined,
    0,
    2,
  ]);
});

trial("its policy refuses markup and loads", "markup", async (page, surprises) => {
  await assert.rejects(
    page.evaluate(() => (document.body.innerHTML = "<b>")),
    /TrustedHTML/,
  );
  await assert.rejects(
    page.evaluate(() => fetch("data:text/plain,hello")),
    /Failed to fetch/,
  );
  surprises.length = 0;
  page.removeAllListeners("console");
});

trial("5,000 actions are all searched, and drawn a hundred at a time", "large", async (page) => {
  assert.deepEqual(await texts(page, "[aria-selected=true]"), ["Actions 5,001"]);
  assert.equal(await page.locator("#rows > li").count(), 100);
  await page.click("#more");
  assert.equal(await page.locator("#rows > li").count(), 200);
  assert.match(await focused(page), /page-1\.go-0/);
  await page.fill("#search", "item 4999");
  assert.deepEqual(await texts(page, "#rows .id"), ["page-49.go-99"]);
  assert.equal(await page.isVisible("#more"), false);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
]) {
  trial(
    `axe finds nothing, and nothing overflows, in ${colorScheme} at ${width} pixels`,
    "library",
    async (page) => {
      await page.evaluate(require("axe-core").source);
      await page.click("summary:has-text('books.title')");
      for (const list of ["Actions", "Gaps", "Unused API"]) {
        if (list !== "Actions") await choose(page, list);
        const { violations } = await page.evaluate(() => axe.run({ preload: false }));
        assert.deepEqual(
          violations.map((each) => `${each.id}: ${each.nodes[0].html}`),
          [],
        );
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const before = await background();
      assert.equal(await page.getAttribute("#theme", "aria-pressed"), String(colorScheme === "dark"));
      await page.click("#theme");
      assert.notEqual(await background(), before);
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}
