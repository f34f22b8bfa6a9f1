import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alongRoute,
  assertNear,
  centersOf,
  dragFinger,
  dragMouse,
  dragQuickly,
  followHints,
  headOf,
  play,
  routeOf,
  said,
  stateOf,
} from "./playing.js";
import { DESKTOP, open, PHONE, scratch, shell } from "./support.js";

const KINDS = [
  "",
  "--grid hex",
  "--grid triangle",
  "--grid polar --size 5",
  "--grid octagon",
  "--grid organic",
  "--scenery farm --size 6",
  "--shape heart --rounded",
  "--shape fish --size 13 --start-picture crab",
  "--weave 0.9 --algorithm backtracker",
  "--style paths --braid 0.5 --closed",
];

test("an arrow key moves one cell, and the finish fires one event", async (t) => {
  const { page, maze } = await play(t, "");
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("mazemake:solved", (event) => window.heard.push(event.detail.moves));
  });
  const route = routeOf(maze);
  const centers = await centersOf(page, route);
  await page.keyboard.press("ArrowLeft");
  assertNear(await headOf(page), centers[0]);
  for (let i = 1; i < route.length; i++) {
    assert.notEqual(await stateOf(page), "solved");
    const [right, down] = [route[i][0] - route[i - 1][0], route[i][1] - route[i - 1][1]];
    await page.keyboard.press(
      `Arrow${down ? (down > 0 ? "Down" : "Up") : right > 0 ? "Right" : "Left"}`,
    );
    if (i < route.length - 1) assertNear(await headOf(page), centers[i]);
  }
  await page.keyboard.press("ArrowUp");
  assert.equal(await stateOf(page), "solved");
  assert.deepEqual(await page.evaluate(() => window.heard), [route.length - 1]);
  assert.match(await said(page), /Well done! 0:\d\d/);
  await page.click("text=Restart");
  assert.equal(await stateOf(page), "ready");
  assertNear(await headOf(page), centers[0]);
});

for (const kind of KINDS) {
  test(`a sloppy finger solves ${kind || "squares"}`, async (t) => {
    const { page } = await play(t, kind, PHONE);
    await dragFinger(page, await alongRoute(page, 13, 4));
    assert.equal(await stateOf(page), "solved");
  });

  test(`spoken hints and the keys solve ${kind || "squares"}`, async (t) => {
    const { page, maze } = await play(t, kind);
    await followHints(page, maze.solution.length - 1);
    assert.equal(await stateOf(page), "solved");
  });
}

test("an exact trace solves every grid in every plain shape, however long its cells", async (t) => {
  const shapes = ["circle", "diamond", "triangle", "hexagon", "heart", "star"];
  const grids = ["square --smooth", "hex --smooth", "organic", "roads", "triangle", "octagon"];
  for (const shape of shapes)
    for (const grid of grids) {
      const { page } = await play(t, `--shape ${shape} --grid ${grid} --size 16`, PHONE);
      await dragQuickly(page, await alongRoute(page, 7, 0));
      assert.equal(await stateOf(page), "solved", `${shape} of ${grid}`);
      await page.close();
    }
});

test("a trace solves roads that pass over and under one another", async (t) => {
  for (const size of [12, 16]) {
    const { page, maze } = await play(t, `--grid roads --weave 1 --size ${size}`, PHONE);
    assert.ok(maze.roads.overpasses.flat().some((cell) => maze.solution.includes(cell)));
    await dragQuickly(page, await alongRoute(page, 7, 0));
    assert.equal(await stateOf(page), "solved", `size ${size}`);
    await page.close();
  }
});

test("the keys reach every cell, even where more than four ways meet", async (t) => {
  for (const grid of ["hex", "octagon", "polar"]) {
    const { page, maze } = await play(
      t,
      `--grid ${grid} --algorithm prim --size 5 --finish farthest`,
    );
    const reached = await page.evaluate(() => {
      const cells = new Map();
      const head = document.querySelector(".maze-halo");
      const here = () => {
        const place = `${head.getAttribute("cx")} ${head.getAttribute("cy")}`;
        if (!cells.has(place))
          cells.set(place, {
            visits: 0,
            keys: ["Up", "Down", "Left", "Right"].map((name) => ({ name, uses: 0 })),
          });
        return cells.get(place);
      };
      // Always by the key that has been used least, and last led to the least visited cell.
      const wear = (key) => key.uses + (key.to?.visits ?? 0);
      for (let i = 0; i < 3000; i++) {
        const [key] = here().keys.sort((a, b) => wear(a) - wear(b));
        document.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${key.name}` }));
        key.uses++;
        key.to = here();
        key.to.visits++;
        if (document.querySelector("[data-state=solved]"))
          document.querySelector("[name=restart]").click();
      }
      return cells.size;
    });
    const beforeFinish = new Set([maze.start]);
    for (const cell of beforeFinish)
      for (const pair of maze.passages)
        if (cell !== maze.finish && pair.includes(cell)) beforeFinish.add(pair[0]).add(pair[1]);
    assert.equal(reached, beforeFinish.size, grid);
  }
});

test("the trail retreats when it is retraced, or pressed far back", async (t) => {
  const { page, maze } = await play(t, "");
  const centers = (await centersOf(page, routeOf(maze))).slice(0, 12);
  const length = () => page.$eval(".maze-hint + path", (path) => path.getTotalLength());
  await dragMouse(page, centers.slice(0, 6));
  const short = await length();
  await dragMouse(page, [...centers.slice(5), ...centers.slice(5).reverse()]);
  assertNear(await headOf(page), centers[5]);
  assert.equal(await length(), short);
  await dragMouse(page, centers.slice(5));
  assert.ok((await length()) > short + 80);
  await page.mouse.click(...centers[1]);
  assertNear(await headOf(page), centers[1]);
});

test("a drag through a wall leaves the head behind it", async (t) => {
  const { page, maze } = await play(t, "");
  const joined = new Set(maze.passages.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const centers = await centersOf(page, maze.cells);
  let tried = 0;
  await page.mouse.move(...centers[0]);
  await page.mouse.down();
  for (const cell of maze.solution.slice(0, -1)) {
    for (const other of [cell + 9, cell - 9].filter(
      (to) => centers[to] && !joined.has(`${cell} ${to}`),
    )) {
      await page.mouse.move(...centers[cell]);
      await page.mouse.move(...centers[other]);
      assertNear(await headOf(page), centers[cell]);
      tried++;
    }
    await page.mouse.move(...centers[cell]);
  }
  assert.ok(tried > 8);
});

test("a screen reader is told the ways, in the page's language", async (t) => {
  const { page, maze } = await play(t, "--lang de");
  await page.keyboard.press("Tab");
  const ways = maze.passages
    .filter(([a]) => a === 0)
    .map(([, b]) => (b === 1 ? "rechts" : "unten"));
  assert.equal(await said(page), `Wege: ${ways.join(", ")}. Ziel: 8 rechts, 8 unten.`);
});

test("a quiz is spoken, and stays legible on a dark site", async (t) => {
  const { page, maze } = await play(t, "--quiz times");
  await page.addStyleTag({ content: "body {background: #123; color: #eee}" });
  const paper = await page.$eval(".maze-labels [style]", (path) => getComputedStyle(path).fill);
  assert.match(paper, /^oklch\(0\.2 /);
  const first = maze.solution
    .map((cell) => maze.questions.find((question) => question.cell === cell))
    .find(Boolean);
  for (let i = 0; maze.solution[i] !== first.cell; i++) {
    await page.click("[name=hint]");
    const way = (await said(page)).split(" ")[1];
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
  await page.focus(".mazemake");
  assert.match(await said(page), new RegExp(`^${first.text} Ways: .*[a-z] ${first.answer}\\b`));
});

test("a hint takes the direct way through a long cell", async (t) => {
  const json = shell(
    "mazemake --seed 1 --difficulty 6 --grid hex --shape hexagon --smooth -o m.html -o m.json; cat m.json",
  );
  const page = await open(t, `file://${scratch}/m.html`);
  await page.focus("[name=hint]");
  for (let left = JSON.parse(json).solution.length; left > 4; left--) {
    await page.keyboard.press("Enter");
    const way = (await said(page)).split(" ")[1];
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
  await page.keyboard.press("Enter");
  const length = await page.$eval(".maze-hint", (path) => path.getTotalLength());
  assert.ok(length > 20 && length < 160, `${length} twentieths of a cell`);
});

test("a hint is used up as it is walked", async (t) => {
  const { page, maze } = await play(t, "");
  const centers = await centersOf(page, routeOf(maze));
  const length = () => page.$eval(".maze-hint", (path) => path.getTotalLength());
  await page.click("[name=hint]");
  const whole = await length();
  await dragMouse(page, centers.slice(0, 4));
  const left = await length();
  assert.ok(left > 0.5 * whole && left < 0.65 * whole, `${left} of ${whole}`);
  await dragMouse(page, centers.slice(3, 8));
  assert.equal(await length(), 0);
});

test("the trail is pale only where letters lie on it", async (t) => {
  for (const [options, opacity] of [
    ["--spell cat", "0.6"],
    ["--caption Hello", "1"],
  ]) {
    const { page } = await play(t, options);
    const trail = ".maze-trail path:not(.maze-hint)";
    assert.equal(await page.$eval(trail, (path) => getComputedStyle(path).opacity), opacity);
  }
});

test("it fits a phone and a desktop without scrolling", async (t) => {
  for (const device of [PHONE, DESKTOP])
    for (const size of ["20", "30x12", "12x16"]) {
      const { page } = await play(t, `--size ${size} --title Maze`, device);
      const room = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(room, [device.viewport.width, device.viewport.height], size);
      const { width, height } = await page.locator(".mazemake svg").boundingBox();
      assert.ok(width > 0.9 * room[0] || height > 0.7 * room[1], size);
    }
});

test("it follows dark mode, reduced motion and printing", async (t) => {
  const { page } = await play(t, "");
  const walls = () => page.$eval(".maze-walls path", (path) => getComputedStyle(path).stroke);
  const animations = () => page.evaluate(() => document.getAnimations().length);
  assert.equal(await walls(), "rgb(0, 0, 0)");
  assert.ok((await animations()) > 0);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  assert.equal(await walls(), "rgb(255, 255, 255)");
  await dragMouse(page, await alongRoute(page, 15, 0));
  assert.equal(await stateOf(page), "solved");
  assert.equal(await animations(), 0);
  await page.pdf({ path: `${scratch}/m.pdf` });
  assert.equal(
    shell("pdfinfo m.pdf | awk '/^Pages/ {print $2}'; pdftotext m.pdf - | tr -d '\\f\\n'"),
    "1\n",
  );
  await page.emulateMedia({ media: "print" });
  assert.equal(await walls(), "rgb(0, 0, 0)");
});

test("the timer runs from the first move to the finish", async (t) => {
  const { page } = await play(t, "");
  await page.clock.install();
  const route = await alongRoute(page, 15, 0);
  await page.clock.runFor(30000);
  await dragMouse(page, route.slice(0, 5));
  await page.clock.runFor(65000);
  await dragMouse(page, route.slice(4));
  await page.clock.runFor(30000);
  assert.match(await page.textContent("[role=timer]"), /^1:[01]\d$/);
});

test("several share a page, and each has its own keys", async (t) => {
  shell(
    `for i in 1 2; do mazemake 1 2 --seed $i -f html | sed -n '/<div class="mazemake/,/<\\/script>/p'; done >two.html`,
  );
  const page = await open(t, `file://${scratch}/two.html`);
  const states = () => page.$$eval(".mazemake", (all) => all.map((maze) => maze.dataset.state));
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await states(), ["ready", "ready"]);
  await page
    .locator(".mazemake svg")
    .nth(1)
    .click({ position: { x: 5, y: 5 } });
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await states(), ["ready", "solved"]);
});

test("users' text stays text", async (t) => {
  const text = `</title></script><img src=x onerror="alert(1)">&amp;`;
  const { page } = await play(
    t,
    `--title '${text}' --caption '${text}' --label 'hint=${text}' --label 'certificate=${text}'`,
  );
  await dragMouse(page, await alongRoute(page, 15, 0));
  assert.equal(await page.title(), text);
  for (const selector of ["h1", "[name=hint]", ".maze-message"])
    assert.ok((await page.textContent(selector)).startsWith(text));
  assert.equal(await page.locator("img").count(), 0);
});

test("an inlined SVG takes a page's colours, and its route draws itself", async (t) => {
  shell(`mazemake --seed 1 --size 6 --color currentColor --animate -o a.svg
    echo '<style>body {color: teal} .maze-route {stroke: navy} .maze-background {fill: gold}</style>' | cat - a.svg >inline.html`);
  const page = await open(t, `file://${scratch}/inline.html`);
  const style = (selector, name) =>
    page.$eval(selector, (part, key) => getComputedStyle(part)[key], name);
  assert.equal(await style(".maze-walls path", "stroke"), "rgb(0, 128, 128)");
  assert.equal(await style(".maze-marks path", "fill"), "rgb(0, 128, 128)");
  assert.equal(await style(".maze-route path", "stroke"), "rgb(0, 0, 128)");
  assert.equal(await style(".maze-background", "fill"), "rgb(255, 215, 0)");
  const drawnAt = async (seconds) => {
    await page.$eval(
      "svg",
      (svg, time) => [svg.pauseAnimations(), svg.setCurrentTime(time)].length,
      seconds,
    );
    return Number.parseFloat(await style(".maze-route path", "strokeDasharray"));
  };
  assert.deepEqual(
    [await drawnAt(0), (await drawnAt(1)) < 60, (await drawnAt(30)) >= 100],
    [0, true, true],
  );
});
