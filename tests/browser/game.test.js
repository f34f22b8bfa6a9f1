// The rules, the hero, and a maze within another page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  alongRoute,
  assertNear,
  dragFinger,
  dragMouse,
  dragQuickly,
  followHints,
  headOf,
  play,
  said,
  stateOf,
} from "./playing.js";
import { open, PHONE, scratch, shell } from "./support.js";

const source = readFileSync(new URL("../../formats/html/cells.js", import.meta.url));
const { readCells } = await import(`data:text/javascript;base64,${source.toString("base64")}`);

/** On the screen, along the passages between some of the JSON's cells. */
async function along(page, indexes) {
  const cells = readCells(await page.getAttribute(".maze-trail", "data-cells"));
  const points = indexes.flatMap((index, i) => [
    ...(cells[indexes[i - 1]]?.ways.find(({ to }) => to.index === index).bends ?? []),
    { x: cells[index].x, y: cells[index].y },
  ]);
  return page.$eval(
    ".maze-trail",
    (board, all) =>
      all
        .map(({ x, y }) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()))
        .map(({ x, y }) => [x, y]),
    points,
  );
}

/** The shortest, with no regard for any rule. */
function wayBetween(maze, from, to) {
  const before = new Map([[from, from]]);
  for (const [cell] of before)
    for (const [a, b] of maze.passages)
      if ((a === cell || b === cell) && !before.has(a + b - cell)) before.set(a + b - cell, cell);
  const way = [to];
  while (way[0] !== from) way.unshift(before.get(way[0]));
  return way;
}

const messageOf = (page) => page.textContent(".maze-message");
const gone = (page) => page.locator(".maze-gone").count();

const PUZZLES = [
  ...["collect", "avoid", "keys", "choose"].flatMap((rule) => [
    `--puzzle ${rule}`,
    `--puzzle ${rule} --scenery farm`,
    `--puzzle ${rule} --grid hex`,
  ]),
  "--puzzle trace --scenery reef",
  "--grid boxes --quiz times --size 4",
  "--hidden heart --size 20",
];

for (const puzzle of PUZZLES)
  test(`a finger, and then the hints and keys, solve ${puzzle}`, async (t) => {
    const { page, maze } = await play(t, puzzle, PHONE);
    await (puzzle.includes("farm") ? dragFinger : dragQuickly)(
      page,
      await along(page, maze.solution),
    );
    assert.equal(await stateOf(page), "solved");
    await page.$eval("[name=restart]", (button) => button.click());
    assert.equal(await gone(page), 0);
    await followHints(page, maze.solution.length + 2);
    assert.equal(await stateOf(page), "solved");
  });

test("a finish without all the things says how many are missing", async (t) => {
  const { page, maze } = await play(t, "--puzzle collect");
  const short = wayBetween(maze, maze.start, maze.finish);
  const missing = maze.things.filter(({ cell }) => !short.includes(cell)).length;
  await dragMouse(page, await along(page, short));
  assert.equal(await stateOf(page), "playing");
  assert.equal(await messageOf(page), `Still to collect: ${missing}`);
  assert.equal(await gone(page), maze.things.length - missing);
  assert.match(await page.getAttribute(".mazemake", "aria-label"), /Collect every prize/);
});

for (const [rule, role, word] of [
  ["avoid", "avoid", "Not that way!"],
  ["keys", "door", "Locked! Find its key first."],
])
  test(`--puzzle ${rule} stops the shortest way`, async (t) => {
    const { page, maze } = await play(t, `--puzzle ${rule}`);
    const short = wayBetween(maze, maze.start, maze.finish);
    const barred = short.findIndex((cell) =>
      maze.things.some((thing) => thing.cell === cell && thing.role === role),
    );
    const points = await along(page, short.slice(0, barred + 1));
    await dragMouse(page, points);
    assertNear(await headOf(page), points.at(-2));
    assert.equal(await messageOf(page), word);
    assert.ok((await said(page)).startsWith(word));
  });

test("the file does not tell which start is right", () => {
  const firsts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const maze = JSON.parse(
      shell(`mazemake --seed ${seed} -s 9 --puzzle choose -o m.html -o m.json; cat m.json`),
    );
    const text = readFileSync(`${scratch}/m.html`, "utf8").match(/data-ends="([^"]*)"/)[1];
    const listed = [...text.matchAll(/(\d*)(\D)/g)].map(
      ([, digits, letter]) => 26 * digits + parseInt(letter, 36) - 10,
    );
    assert.deepEqual(
      [listed[0], listed[3], listed[6]],
      [...maze.starts].sort((a, b) => a - b),
    );
    return listed[0] === maze.start;
  });
  assert.ok(firsts.includes(false));
});

test("a box asks its question, and a wrong answer leads nowhere", async (t) => {
  const { page, maze } = await play(t, "--grid boxes --quiz times --size 4");
  assert.equal(await messageOf(page), maze.questions[0].text);
  const [, wrong] = maze.links.find(([a, b]) => a === maze.start && b !== maze.solution[1]);
  const points = await along(page, [maze.start, wrong]);
  await dragMouse(page, points);
  assertNear(await headOf(page), points[0]);
  assert.match(await messageOf(page), /^Not that way!/);
});

test("the hero goes with the head, and faces its way", async (t) => {
  const { page, maze } = await play(t, "--start-picture rex", { reducedMotion: "reduce" });
  const route = await along(page, maze.solution);
  const turns = new Set();
  for (let i = 1; i < route.length - 1; i++) {
    await dragQuickly(page, route.slice(i - 1, i + 1));
    const { x, y, width, height } = await page.locator(".maze-hero").boundingBox();
    assert.ok(Math.hypot(x + width / 2 - route[i][0], y + height / 2 - route[i][1]) < 6);
    const faces = await page.$eval(".maze-hero", (hero) =>
      Math.sign(hero.dataset.faces * new DOMMatrix(hero.style.transform).a),
    );
    const went = Math.sign(Math.round(route[i][0] - route[i - 1][0]));
    if (went) assert.equal(faces, went);
    turns.add(went);
  }
  assert.equal(turns.size, 3);
});

const EMBEDDED = `mazemake --seed 4 -s 9 -o m.html --solution-to route.svg; sed -n '/<div class="mazemake/,/<\\/script>/p' m.html`;
const HEAD = `echo '<!doctype html><meta name="viewport" content="width=device-width">'`;

test("a swipe away from the head scrolls the page, and starts nothing", async (t) => {
  shell(`{ ${HEAD}; ${EMBEDDED}; echo '<p style="height:3000px">'; } >host.html`);
  const page = await open(t, `file://${scratch}/host.html`, PHONE);
  const swipe = (x) =>
    dragFinger(
      page,
      [...Array(12).keys()].map((i) => [x, 300 - 15 * i]),
    );
  await swipe(280);
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(await stateOf(page), "ready");
  await page.reload();
  await page.evaluate(() => scrollTo(0, 0));
  await dragFinger(page, await alongRoute(page, 13, 0));
  assert.equal(await stateOf(page), "solved");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(320);
  await page.waitForFunction(() => scrollY > 100);
});

test("in a pane that scrolls, it adds nothing to the page's height", async (t) => {
  shell(
    `{ ${HEAD}; echo '<div style="height:200px;overflow:auto"><p style="height:1500px">'; ${EMBEDDED}; echo '</div>'; } >host.html`,
  );
  const page = await open(t, `file://${scratch}/host.html`, PHONE);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollHeight),
    PHONE.viewport.height,
  );
});

test("a maze from a wide card fills a phone's width", async (t) => {
  const { page } = await play(t, "--shape heart --size fit --width 1200 --height 630", PHONE);
  assert.ok((await page.locator(".maze-walls").boundingBox()).width > 0.8 * PHONE.viewport.width);
});
