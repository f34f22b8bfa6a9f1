// A maze's cells and ways, and searches through them.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{to: Cell, bends: Point[], isTunnel: boolean}} Way */
/** @typedef {Point & {index: number, ways: Way[], turns: number[], spots: Point[]}} Cell `spots` are places within it. */

// Lengths are in twentieths of a cell.
export const CELL = 20;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/**
 * Each ends in a letter, from a for 0 to z for 25, which is a capital if the number is negative.
 * Any digits before it count 26s.
 * @type {(text: string) => number[]}
 */
export const numbers = (text) =>
  [...text.matchAll(/(\d*)(\D)/g)].map(
    ([, digits, letter]) => (26 * +digits + parseInt(letter, 36) - 10) * (letter < "a" ? -1 : 1),
  );

/** @type {(points: Point[]) => (Point & {after: number})[]} Places a few units apart. */
export const places = (points) =>
  points.slice(1).flatMap((to, after) => {
    const count = Math.ceil(distance(points[after], to) / 3);
    return [...Array(count).keys()].map((i) => ({
      ...between(points[after], to, i / count),
      after,
    }));
  });

/** @type {(from: Cell, to: Cell, bends: Point[], share: number) => void} Each has its side of the door. */
function shareOut(from, to, bends, share) {
  const along = places([from, ...bends, to]);
  const door = share * along.length;
  along.forEach((spot, i) => {
    if (Math.abs(i - door) > 1.4) (i < door ? from : to).spots.push(spot);
  });
}

/**
 * Each word is a cell: its step from the last, and then its passages to later cells. A passage is
 * how much later (negative for a tunnel). One that bends or is uneven follows a slash. After it are the
 * steps from the cell to its bends, and perhaps how far along it the door is, in hundredths.
 * @param {string} text
 */
export function readCells(text) {
  const words = text.split(" ").map((word) => word.split("/").map(numbers));
  let x = 0;
  let y = 0;
  /** @type {Cell[]} */
  const cells = words.map(([step], index) => {
    x += step[0];
    y += step[1];
    return { x, y, index, ways: [], turns: [0, 0, 0, 0], spots: [{ x, y }] };
  });
  cells.forEach((cell, i) => {
    const [[, , ...straight], ...bent] = words[i];
    for (const [later, ...steps] of [...straight.map((later) => [later]), ...bent]) {
      const to = cells[i + Math.abs(later)];
      const share = steps.length % 2 ? steps.pop() : 0;
      const bends = steps.flatMap((x, k) =>
        k % 2 ? [] : { x: cell.x + x, y: cell.y + steps[k + 1] },
      );
      cell.ways.push({ to, bends, isTunnel: later < 0 });
      to.ways.push({ to: cell, bends: [...bends].reverse(), isTunnel: later < 0 });
      if (share || bends.length) shareOut(cell, to, bends, (share || 50) / 100);
    }
  });
  return cells;
}

/** @type {(cell: Point) => string} As the page's elements name it. */
export const nameOf = (cell) => `${cell.x},${cell.y}`;

/** @type {(from: Point, to: Point) => number[]} How far it is in the direction of each key. */
export const bearings = (from, to) => [from.y - to.y, to.x - from.x, to.y - from.y, from.x - to.x];

/**
 * The cells that each arrow key leads to. Every way gets a key of its own if that can be, and
 * otherwise takes turns on its nearest. A key that is left over takes any way that is near it.
 * @param {Cell} cell
 */
export function waysByKey(cell) {
  const next = cell.ways.map((way) => way.to);
  const fits = next.map((to) => bearings(cell, to).map((far) => far / distance(cell, to)));
  /** @type {(key: number, taken: number[]) => [number, number[]]} */
  const assign = (key, taken) => {
    if (key > 3) return [0, taken];
    let best = assign(key + 1, [...taken, -1]);
    fits.forEach((fit, way) => {
      if (fit[key] < 0.3 || taken.includes(way)) return;
      const [score, all] = assign(key + 1, [...taken, way]);
      if (score + 2 + fit[key] > best[0]) best = [score + 2 + fit[key], all];
    });
    return best;
  };
  const chosen = assign(0, [])[1];
  return chosen.map((own, key) => {
    const ways = next.filter(
      (_, way) =>
        way === own || (!chosen.includes(way) && fits[way].indexOf(Math.max(...fits[way])) === key),
    );
    return { ways, spare: next.find((_, way) => fits[way][key] > 0.45) };
  });
}

/**
 * Breadth first, by any step that `allows`. Gives the cell before each that was reached.
 * @param {Cell} from
 * @param {(from: Cell, to: Cell) => boolean} allows
 */
export function explore(from, allows) {
  const before = new Map([[from, from]]);
  for (const [cell] of before)
    for (const { to } of cell.ways) if (!before.has(to) && allows(cell, to)) before.set(to, cell);
  return before;
}

/** @type {(before: Map<Cell, Cell>, cell: Cell) => Cell[]} Back to where exploring began. */
export const wayBack = (before, cell) => {
  const cells = [cell];
  for (let last = before.get(cell); last && last !== cells.at(-1); last = before.get(last))
    cells.push(last);
  return cells;
};
