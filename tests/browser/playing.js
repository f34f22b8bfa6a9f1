// What the tests of the player share.
import assert from "node:assert/strict";
import { open, scratch, shell } from "./support.js";

/** Opens a maze, and gives its JSON too. */
export async function play(t, options, device) {
  const json = shell(
    `mazemake --seed 4 --size 9 ${options} -o m.html -o m.json --solution-to route.svg; cat m.json`,
  );
  return { page: await open(t, `file://${scratch}/m.html`, device), maze: JSON.parse(json) };
}

export const stateOf = (page) => page.getAttribute(".mazemake", "data-state");
export const said = (page) => page.textContent("[role=status]");

const middleOf = (page, selector) =>
  page.$eval(selector, (mark) => {
    const { x, y } = new DOMPoint(
      +mark.getAttribute("cx"),
      +mark.getAttribute("cy"),
    ).matrixTransform(mark.getScreenCTM());
    return [x, y];
  });
export const headOf = (page) => middleOf(page, ".maze-halo");

/** Where a point of the picture is on the screen. */
const onScreen = (page, points) =>
  page.$eval(
    ".mazemake svg",
    (svg, all) =>
      all
        .map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))
        .map(({ x, y }) => [x, y]),
    points,
  );

/** Of a plain square maze, whose cells are 20 px. */
export const centersOf = (page, cells) =>
  onScreen(
    page,
    cells.map(([x, y]) => [21 + 20 * x, 21 + 20 * y]),
  );
export const routeOf = (maze) => maze.solution.map((cell) => maze.cells[cell]);

export function assertNear(a, b) {
  assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) < 1.5, `${a} is not at ${b}`);
}

/** Points along the SVG's route, a cell's width apart or less, and up to `wobble` px off it. */
export async function alongRoute(page, spacing, wobble) {
  const data = shell(
    `sed -n '/maze-route/,/maze-marks/s/.*fill="none".* d="\\([^"]*\\)".*/\\1/p' route.svg | tail -1`,
  );
  const points = await page.evaluate(
    ([d, step]) => {
      const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
      path.setAttribute("d", d);
      const count = Math.ceil(path.getTotalLength() / step);
      return Array.from({ length: count + 1 }, (_, i) => path.getPointAtLength(i * step)).map(
        ({ x, y }) => [x, y],
      );
    },
    [data, spacing],
  );
  return onScreen(
    page,
    points.map(([x, y], i) => [x + wobble * Math.sin(i * 1.7), y + wobble * Math.cos(i * 1.1)]),
  );
}

export async function dragMouse(page, points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function dragFinger(page, points) {
  const session = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of points.entries())
    await session.send("Input.dispatchTouchEvent", {
      type: i ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** By the spoken hints alone, until it is solved or has had that many. */
export async function followHints(page, most) {
  await page.focus("[name=hint]");
  for (let i = 0; i < most && (await stateOf(page)) !== "solved"; i++) {
    await page.keyboard.press("Enter");
    const way = (await said(page)).match(/^Hint: (up|right|down|left|Next start)$/)[1];
    if (way === "Next start") await page.$eval("[name=next-start]", (button) => button.click());
    else await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
}

/** With events made in the page, which take no round trip each. */
export const dragQuickly = (page, points) =>
  page.$eval(
    ".mazemake svg",
    (svg, all) => {
      const send = (name, [clientX, clientY]) =>
        svg.dispatchEvent(
          new PointerEvent(name, { clientX, clientY, isPrimary: true, pointerType: "touch" }),
        );
      send("pointerdown", all[0]);
      for (const point of all) send("pointermove", point);
      send("pointerup", all.at(-1));
    },
    points,
  );
