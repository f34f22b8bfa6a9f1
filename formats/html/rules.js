// What a puzzle allows, and the way that obeys it. No answer is stored: a hint searches for one.
import { nameOf, numbers } from "./cells.js";

/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {{role: string, pair: number, element: SVGElement}} Thing */

/** @type {(start: Cell, finish: Cell, prizes: Cell[]) => Cell[]} Over them all, and no cell twice. */
function collectingWay(start, finish, prizes) {
  const stack = [{ cell: start, tried: 0 }];
  const used = new Set([start]);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (top.cell === finish && prizes.every((cell) => used.has(cell))) break;
    const next = top.cell === finish ? undefined : top.cell.ways[top.tried++]?.to;
    if (!next) {
      used.delete(top.cell);
      stack.pop();
    } else if (!used.has(next)) {
      used.add(next);
      stack.push({ cell: next, tried: 0 });
    }
  }
  return stack.map(({ cell }) => cell);
}

/**
 * @param {HTMLElement} root
 * @param {Cell[]} cells
 * @param {Cell} finish
 */
export function rulesOf(root, cells, finish) {
  /** @type {Map<Cell, Thing>} */
  const things = new Map();
  for (const element of /** @type {NodeListOf<SVGElement>} */ (
    root.querySelectorAll("[data-role]")
  )) {
    const { role = "", pair = "", cell: name } = element.dataset;
    const cell = cells.find((each) => nameOf(each) === name);
    if (cell) things.set(cell, { role, pair: +pair, element });
  }
  const prizes = [...things].flatMap(([cell, { role }]) => (role === "collect" ? [cell] : []));
  // Boxes have no walls, so each has a checksum of the step that is right.
  const checks = numbers(root.querySelector("[data-checks]")?.getAttribute("data-checks") ?? "");
  let keys = 0; // a bit for each pair
  /** @type {Cell[] | undefined} */
  let collecting;

  /** @type {(held: number, cell: Cell) => number} */
  const keysAfter = (held, cell) => {
    const thing = things.get(cell);
    return thing?.role === "key" ? held | (1 << thing.pair) : held;
  };

  /** @type {(from: Cell, to: Cell, held?: number) => string} The name of the word that says why not. */
  function bar(from, to, held = keys) {
    const thing = things.get(to);
    if (thing?.role === "door" && !((held >> thing.pair) & 1)) return "locked";
    const isWrong =
      checks.length > 0 && checks[from.index] !== (7919 * from.index + 104729 * to.index) % 1009;
    return isWrong || thing?.role === "avoid" ? "notThatWay" : "";
  }

  /** @type {(head: Cell) => Cell[]} Breadth first, over cells and the keys that are held there. */
  function shortestWay(head) {
    /** @typedef {{cell: Cell, held: number, before?: State}} State */
    /** @type {Map<number, State>} */
    const states = new Map([[head.index * 64 + keys, { cell: head, held: keys }]]);
    for (const state of states.values()) {
      if (state.cell === finish) {
        const way = [];
        for (let at = /** @type {State | undefined} */ (state); at; at = at.before)
          way.push(at.cell);
        return way.reverse();
      }
      for (const { to } of state.cell.ways) {
        const held = keysAfter(state.held, to);
        if (!states.has(to.index * 64 + held) && !bar(state.cell, to, held))
          states.set(to.index * 64 + held, { cell: to, held, before: state });
      }
    }
    return [];
  }

  return {
    things,
    bar,
    hasPrizes: prizes.length > 0,

    /** @type {(trail: Cell[]) => number} */
    missing: (trail) => prizes.filter((cell) => !trail.includes(cell)).length,

    /** @type {(trail: Cell[]) => void} A key is kept, but a prize is held only while the trail is over it. */
    update(trail) {
      const head = trail[trail.length - 1];
      keys = keysAfter(keys, head);
      for (const [cell, { role, element }] of things)
        if (role === "collect" || cell === head)
          element.classList.toggle("maze-gone", role !== "collect" || trail.includes(cell));
    },

    reset() {
      keys = 0;
      for (const { element } of things.values()) element.classList.remove("maze-gone");
    },

    /** @type {(trail: Cell[]) => Cell[]} From its head to the finish; empty from a wrong start. */
    wayOn(trail) {
      if (!prizes.length) return shortestWay(trail[trail.length - 1]);
      collecting ??= collectingWay(trail[0], finish, prizes);
      const way = collecting;
      const strayed = trail.findIndex((cell, i) => cell !== way[i]);
      const kept = strayed < 0 ? trail.length : strayed;
      return [...trail.slice(kept).reverse(), ...way.slice(kept - 1)];
    },
  };
}
