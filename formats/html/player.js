// Plays each maze on the page that is not yet being played.
import { bearings, CELL, distance, nameOf, numbers, readCells, waysByKey } from "./cells.js";
import { heroAt, homeOf, jiggle, moveHero } from "./hero.js";
import { followPointer } from "./pointer.js";
import { rulesOf } from "./rules.js";
import { pathThrough, throwConfetti } from "./trail.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Cell} Cell */

const KEYS = ["Up", "Right", "Down", "Left"];

/**
 * Each is a cell, and the point at which a trail enters or leaves. The finish is the last.
 * @type {(text: string, cells: Cell[]) => {cell: Cell, gap: Point[]}[]}
 */
const readEnds = (text, cells) =>
  numbers(text).flatMap((index, i, all) => {
    const gap = { x: all[i + 1], y: all[i + 2] };
    return i % 3 ? [] : { cell: cells[index], gap: distance(gap, cells[index]) > 1 ? [gap] : [] };
  });

/** @param {HTMLElement} root */
function play(root) {
  /** @type {(selector: string) => HTMLElement & SVGGraphicsElement} */
  const find = (selector) => /** @type {any} */ (root.querySelector(selector));
  const [svg, board, message] = ["svg", ".maze-trail", ".maze-message"].map(find);
  const [hintPath, trailPath, ...marks] = board.children;
  const toPicture = DOMMatrix.fromMatrix(board.transform.baseVal.consolidate()?.matrix);
  const words = root.dataset;
  const advice = message.textContent ?? "";
  const cells = readCells(board.dataset.cells ?? "");
  const starts = readEnds(board.dataset.ends ?? "", cells);
  const [finish] = starts.splice(-1);
  const rules = rulesOf(root, cells, finish.cell);
  let start = starts[0];
  let trail = [start.cell];
  /** @type {Cell[]} What is left to walk of the last hint. */
  let ahead = [];
  let [moves, hints, began, ticker, heading] = [0, 0, 0, 0, 0];
  let notice = ""; // why the last step was barred

  const head = () => trail[trail.length - 1];
  const isSolved = () => words.state === "solved";
  const seconds = () => (began ? (Date.now() - began) / 1000 : 0);
  /** @type {(key: number) => string | undefined} */
  const keyName = (key) => words[KEYS[key].toLowerCase()];
  /** @type {(text: string) => void} */
  const say = (text) => {
    find("[role=status]").textContent = text;
  };

  function showTime() {
    const whole = Math.floor(seconds());
    const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    find("[role=timer]").textContent = time;
    return time;
  }

  /** @type {(cell: Cell) => string} The text in it, or else what lies there. */
  function clueIn(cell) {
    const thing = rules.things.get(cell);
    if (!thing || thing.element.matches(".maze-gone"))
      return find(`[data-at="${nameOf(cell)}"]`)?.textContent ?? "";
    const word = { collect: words.prize, avoid: words.danger }[thing.role];
    return word ?? `${words[thing.role]} ${thing.pair}`;
  }

  /** @type {(to: Cell) => string} */
  function clueTowards(to) {
    const pair = [head(), to].sort((a, b) => a.index - b.index).map(nameOf);
    return find(`[data-at="${pair.join(" ")}"]`)?.textContent ?? clueIn(to);
  }

  /** What there is to tell here, beside the ways. */
  function news() {
    const missing = rules.missing(trail);
    const count = rules.hasPrizes ? words.stillToCollect?.replace("{n}", `${missing}`) : "";
    const question = find(`[data-asks][data-at="${nameOf(head())}"]`)?.textContent;
    return [notice, question ?? count].join(" ").trim();
  }

  function describe() {
    const ways = waysByKey(head()).flatMap(({ ways }, key) =>
      ways.map((to) => `${keyName(key)} ${clueTowards(to)}`.trim()),
    );
    const goal = bearings(head(), finish.cell).flatMap((far, key) =>
      far < CELL / 2 ? [] : `${Math.round(far / CELL)} ${keyName(key)}`,
    );
    if (!isSolved())
      say(
        `${news() || clueIn(head())} ${words.ways}: ${ways.join(", ")}. ${words.finish}: ${goal.join(", ")}.`.trim(),
      );
  }

  function draw() {
    const leaving = ahead.at(-1) === finish.cell ? finish.gap : [];
    hintPath.setAttribute("d", ahead[1] ? pathThrough(ahead, [], leaving) : "");
    trailPath.setAttribute("d", pathThrough(trail, start.gap, isSolved() ? finish.gap : []));
    for (const mark of marks) {
      mark.setAttribute("cx", `${head().x}`);
      mark.setAttribute("cy", `${head().y}`);
    }
    const hero = heroAt(root, start.cell);
    // It stops short of a finish that has a picture of its own in it.
    const stop = isSolved() ? (finish.gap[0] ?? trail[trail.length - 2]) : head();
    if (hero && (trail.length > 1 || hero.style.transform))
      moveHero(hero, toPicture, stop, heading);
    if (!isSolved())
      message.textContent = (moves > 0 || notice || !rules.hasPrizes ? news() : "") || advice;
  }

  function win() {
    clearInterval(ticker);
    words.state = "solved";
    message.textContent = `${words.certificate} ${showTime()}`;
    say(message.textContent);
    ahead = [];
    const hero = heroAt(root, start.cell);
    if (hero) jiggle(hero, { translate: ["0 0", `0 ${-0.6 * CELL * toPicture.a}px`, "0 0"] }, 3);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      throwConfetti(board, finish.cell, Math.max(Math.sqrt(cells.length) * CELL * 0.6, 3 * CELL));
    root.dispatchEvent(
      new CustomEvent("mazemake:solved", {
        bubbles: true,
        detail: { seconds: seconds(), moves, hints },
      }),
    );
  }

  /** @param {Cell} cell A neighbour of the head, or any cell of the trail, which is cut back to it. */
  function step(cell) {
    if (isSolved()) return false;
    const kept = trail.lastIndexOf(cell) + 1;
    const reason = words[kept ? "" : rules.bar(head(), cell)] ?? "";
    const thing = rules.things.get(cell)?.element;
    if (reason && reason !== notice && thing)
      jiggle(thing, { rotate: ["0deg", "16deg", "-16deg", "0deg"] });
    notice = reason;
    if (reason) return false;
    if (!began) {
      began = Date.now();
      ticker = window.setInterval(showTime, 250);
      words.state = "playing";
    }
    moves++;
    heading = Math.abs(cell.x - head().x) > CELL / 4 ? cell.x - head().x : heading;
    if (cell === ahead[1]) ahead.shift();
    trail.length = kept || trail.push(cell);
    rules.update(trail);
    if (cell === finish.cell && rules.missing(trail)) jiggle(message, { scale: [1, 1.2, 1] }, 2);
    else if (cell === finish.cell) win();
    return true;
  }

  /** @param {typeof start} end */
  function beginAt(end) {
    heroAt(root, start.cell)?.style.removeProperty("transform");
    start = end;
    trail = [start.cell];
    ahead = [];
    notice = "";
    rules.reset();
    draw();
  }

  function restart() {
    clearInterval(ticker);
    [moves, hints, began, heading] = [0, 0, 0, 0];
    words.state = "ready";
    showTime();
    beginAt(start);
  }

  /** @type {(point: Point, reach: number) => boolean} By its cell, its gap, or its hero at home. */
  function grab(point, reach) {
    const inPicture = new DOMPoint(point.x, point.y).matrixTransform(toPicture);
    const taken = starts.find((end) => {
      const hero = heroAt(root, end.cell);
      const [x, y, size] = hero ? homeOf(hero) : [0, 0, 0];
      const isOnIt =
        [end.cell, ...end.gap].some((spot) => distance(spot, point) < reach / 2) ||
        distance({ x, y }, inPicture) < 0.6 * size;
      return isOnIt && (end !== start || trail.length === 1);
    });
    if (taken && taken !== start) beginAt(taken);
    return Boolean(taken);
  }

  function hint() {
    if (isSolved()) return;
    hints++;
    ahead = rules.wayOn(trail).slice(0, board.dataset.checks ? 2 : 8);
    const other = ahead[1] ? undefined : find("[name=next-start]");
    notice = other ? `${words.notThatWay}` : "";
    draw();
    if (other) say(`${find("[name=hint]").textContent}: ${other.textContent}`);
    waysByKey(head()).forEach(({ ways }, key) => {
      if (!ways.includes(ahead[1])) return;
      head().turns[key] = ways.indexOf(ahead[1]);
      say(`${find("[name=hint]").textContent}: ${keyName(key)}`);
    });
  }

  // A maze that is all of its page takes the keys without being clicked first.
  const isAlone = () => root.parentNode === document.body && document.body.children.length === 1;

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const key = KEYS.indexOf(event.key.replace("Arrow", ""));
    const isOurs = root.contains(document.activeElement) || isAlone();
    if (key < 0 || isSolved() || event.altKey || event.ctrlKey || event.metaKey || !isOurs) return;
    event.preventDefault();
    const { ways, spare } = waysByKey(head())[key];
    const to = ways[head().turns[key]++ % ways.length] ?? spare;
    if (to) step(to);
    draw();
    describe();
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    restart,
    hint,
    print: () => print(),
    "next-start": () => isSolved() || beginAt(starts[(starts.indexOf(start) + 1) % starts.length]),
  };
  for (const button of root.querySelectorAll("button"))
    button.onclick = () => {
      actions[button.name]();
      if (button.name !== "hint") describe();
    };
  // The picture shows the rule with pictures in it, so it is spoken with words in their place.
  /** @type {Record<string, string | undefined>} */
  const spoken = { ...words, things: rules.hasPrizes ? words.prize : words.danger, start: "" };
  const rule = words.rule?.replace(/\{(\w+)\}/g, (_, name) => spoken[name] ?? "");
  if (rule) root.setAttribute("aria-label", `${root.getAttribute("aria-label")} ${rule}`);
  document.addEventListener("keydown", pressKey);
  root.addEventListener("focus", describe);
  followPointer(svg, board, { trail: () => trail, step, grab, isSolved, draw, describe });
  restart();
}

for (const root of document.querySelectorAll(".mazemake:not([data-state])"))
  play(/** @type {HTMLElement} */ (root));
