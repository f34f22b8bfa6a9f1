// Playing by finger or mouse.
import { between, CELL, distance, explore, wayBack } from "./cells.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Cell} Cell */

/**
 * @typedef {object} Game
 * @property {() => Cell[]} trail
 * @property {(cell: Cell) => boolean} step False if it was barred.
 * @property {(point: Point, reach: number) => boolean} grab Whether there is a start there to take up.
 * @property {() => boolean} isSolved
 * @property {() => void} draw
 * @property {() => void} describe
 */

/** @type {(cell: Cell, point: Point) => number} */
const distanceFrom = (cell, point) => Math.min(...cell.spots.map((spot) => distance(spot, point)));

/**
 * The head goes only by steps that bring it no farther from the finger, so it rounds a corner
 * that the finger cut, but not a wall that the finger crossed.
 * @type {(head: Cell, point: Point) => Cell[]}
 */
function stepsTowards(head, point) {
  const far = distanceFrom(head, point);
  if (far > 4 * CELL) return [];
  const before = explore(
    head,
    (from, to) => distanceFrom(to, point) < Math.min(distanceFrom(from, point), far) + 3,
  );
  let best = head;
  for (const [cell] of before)
    if (distanceFrom(cell, point) < distanceFrom(best, point) - 2) best = cell;
  return wayBack(before, best).reverse().slice(1);
}

/**
 * @param {SVGGraphicsElement} svg
 * @param {SVGGraphicsElement} board Which has the cells' own lengths.
 * @param {Game} game
 */
export function followPointer(svg, board, game) {
  /** @type {Point | null} */
  let finger = null;
  const head = () => game.trail()[game.trail().length - 1];

  /** @type {(event: MouseEvent) => Point} */
  const pointOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());

  /** @type {(from: Point, to: Point) => void} A quick finger skips the points between. */
  function follow(from, to) {
    const count = Math.ceil(distance(from, to) / 5) || 1;
    for (let i = 1; i <= count; i++)
      stepsTowards(head(), between(from, to, i / count)).every(game.step);
    finger = to;
    game.draw();
  }

  /** @type {(point: Point) => Cell | undefined} */
  const trailAt = (point) => game.trail().find((cell) => distance(cell, point) < CELL / 2);

  // A press near the head goes on from it, even if it lands on the trail in the next corridor. A
  // finger anywhere else is left to scroll the page, and cuts the trail back only by a tap.
  let isTap = false;
  svg.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button || game.isSolved()) return;
    const point = pointOf(event);
    const reach = Math.max(1.6 * CELL, 32 / (board.getScreenCTM()?.a ?? 1));
    const isNear = distanceFrom(head(), point) <= reach || game.grab(point, reach);
    isTap = !isNear && event.pointerType === "touch";
    if (isTap) return;
    const earlier = isNear ? undefined : trailAt(point);
    if (earlier) game.step(earlier);
    if (event.isTrusted) svg.setPointerCapture(event.pointerId);
    follow(distanceFrom(head(), point) < CELL / 2 ? point : head(), point);
  });
  svg.addEventListener("touchstart", (event) => finger && event.preventDefault(), {
    passive: false,
  });
  svg.addEventListener("click", (event) => {
    const earlier = isTap ? trailAt(pointOf(event)) : undefined;
    if (earlier && game.step(earlier)) game.draw();
  });
  svg.addEventListener("pointermove", (event) => {
    if (finger && event.isPrimary) follow(finger, pointOf(event));
  });
  for (const name of ["pointerup", "pointercancel"])
    svg.addEventListener(name, () => {
      if (finger) game.describe();
      finger = null;
    });
}
