// The line that a player draws, and the confetti at its end.
import { between, distance, places } from "./cells.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Cell} Cell */

/** @type {(a: Point, b: Point, length: number) => Point} */
const towards = (a, b, length) => between(a, b, Math.min(length / distance(a, b), 0.5));

/** @type {(points: Point[]) => string} With round corners, and no doubling back. */
function line(points) {
  const kept = points.filter((p, i) => {
    const [a, b] = [points[i - 1], points[i + 1]];
    if (!a || !b) return true;
    const [before, after] = [distance(a, p), distance(p, b)];
    const cosine = (before ** 2 + after ** 2 - distance(a, b) ** 2) / (2 * before * after);
    return cosine < 0.9;
  });
  /** @type {(p: Point) => string} */
  const at = (p) => `${p.x.toFixed(1)} ${p.y.toFixed(1)}`;
  return kept
    .map((p, i) => {
      const [a, b] = [kept[i - 1], kept[i + 1]];
      return !a
        ? `M${at(p)}`
        : !b
          ? `L${at(p)}`
          : `L${at(towards(p, a, 8))}Q${at(p)} ${at(towards(p, b, 8))}`;
    })
    .join("");
}

/**
 * Where the way out of a long cell runs back beside the way in, the line crosses over rather than
 * go to the cell's middle. Both ways begin at that middle; the result leads in and then out.
 * @type {(back: Point[], onward: Point[]) => Point[]}
 */
function direct(back, onward) {
  const outward = places(onward);
  for (const [i, from] of [...places(back).entries()].reverse()) {
    const to = outward.find((place, k) => i + k > 12 && distance(from, place) < 7);
    if (to)
      return [...back.slice(from.after + 1).reverse(), from, to, ...onward.slice(to.after + 1)];
  }
  return [...back.slice(1).reverse(), ...onward];
}

/** @type {(cells: Cell[], first: Point[], last: Point[]) => string} Broken under bridges. */
export function pathThrough(cells, first, last) {
  let path = "";
  let points = [...first, cells[0]];
  let arrival = 0; // where the way into the last cell begins, among the points
  /** @type {(onward: Point[]) => void} */
  const goOn = (onward) => {
    const back = points.splice(arrival).reverse();
    points.push(...direct(back, [back[0], ...onward]));
    arrival = Math.max(points.length - onward.length - 1, 0);
  };
  cells.slice(1).forEach((cell, i) => {
    const way = cells[i].ways.find(({ to }) => to === cell);
    if (way?.isTunnel) {
      path += line([...points, between(cells[i], cell, 0.22)]);
      points = [between(cells[i], cell, 0.78)];
      arrival = 0;
    }
    goOn([...(way?.bends ?? []), cell]);
  });
  goOn(last);
  return path + line(points);
}

/** @type {(board: Element, at: Point, size: number) => void} */
export function throwConfetti(board, at, size) {
  for (let i = 0; i < 70; i++) {
    const piece = document.createElementNS("http://www.w3.org/2000/svg", "path");
    const [angle, reach] = [Math.random() * 7, size * Math.sqrt(Math.random())];
    const [x, y] = [at.x + reach * Math.cos(angle), at.y + reach * Math.sin(angle)];
    piece.setAttribute("d", `M0 0h${size / 25}`);
    piece.style.cssText = `stroke:hsl(${i * 47} 90% 58%);stroke-width:${size / 30}`;
    board.append(piece);
    piece.animate(
      {
        transform: [
          `translate(${at.x}px,${at.y}px) rotate(0deg)`,
          `translate(${x}px,${y}px) rotate(${i * 9}deg)`,
          `translate(${x}px,${y + size / 4}px) rotate(${i * 13}deg)`,
        ],
        opacity: [1, 1, 0],
        easing: "ease-out",
      },
      1500 + i * 12,
    ).onfinish = () => piece.remove();
  }
}
