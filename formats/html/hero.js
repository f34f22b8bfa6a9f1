// The picture at a start, which is the piece that moves.
import { CELL, nameOf } from "./cells.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Cell} Cell */

/** @type {(root: HTMLElement, start: Cell) => SVGElement | null} */
export const heroAt = (root, start) =>
  root.querySelector(`.maze-hero[data-cell="${nameOf(start)}"]`);

/** @type {(hero: SVGElement) => number[]} In the picture: its middle at home, and its size. */
export const homeOf = (hero) => (hero.dataset.box ?? "").split(" ").map(Number);

/**
 * It shrinks to suit the corridors, and turns to look the way that it goes.
 * @param {SVGElement} hero
 * @param {DOMMatrix} toPicture From the cells' own lengths.
 * @param {Point} at
 * @param {number} heading Above 0 for the right.
 */
export function moveHero(hero, toPicture, at, heading) {
  const [x, y, size] = homeOf(hero);
  const to = new DOMPoint(at.x, at.y).matrixTransform(toPicture);
  const scale = Math.min((1.35 * CELL * toPicture.a) / size, 1);
  const turn = heading * Number(hero.dataset.faces) < 0 ? -1 : 1;

  hero.style.transform = `matrix(${turn * scale},0,0,${scale},${to.x - turn * scale * x},${to.y - scale * y})`;
}

/** @type {(element: Element, frames: PropertyIndexedKeyframes, times?: number) => void} */
export function jiggle(element, frames, times = 1) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
    element.animate(frames, { duration: 360, iterations: times, easing: "ease-in-out" });
}
