// The strip of pages under the preview. Only those in sight are made, one at a time.
import { button, find, make } from "./dom.js";
import { isBook, previewOrder } from "./orders.js";
import { ask } from "./server.js";

const strip = find("#strip", HTMLElement);

/** @type {Set<Element>} */
const inSight = new Set();
let shownQuery = "";
let asking = new AbortController();
let showsAnswers = false; // as the preview does, since the server keeps only one run open
let isFilling = false;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      inSight[isIntersecting ? "add" : "delete"](target);
    fill();
  },
  { root: strip },
);

const nextBlank = () =>
  [...strip.querySelectorAll("button")].find((tile) => inSight.has(tile) && !tile.dataset.isAsked);

async function fill() {
  if (isFilling) return;
  isFilling = true;
  for (let tile = nextBlank(); tile && !asking.signal.aborted; tile = nextBlank()) {
    const order = previewOrder(Number(tile.value), showsAnswers);
    const outcome = await ask(order, order.type, asking.signal);
    if (outcome) tile.dataset.isAsked = "yes";
    if (!outcome?.file || !outcome.place) continue;
    const { puzzles, firstPuzzle } = outcome.place;
    const image = make("img", { alt: "", src: URL.createObjectURL(outcome.file) });
    image.onload = () => URL.revokeObjectURL(image.src);
    tile.replaceChildren(image, puzzles ? `Puzzle ${firstPuzzle}` : (tile.textContent ?? ""));
  }
  isFilling = false;
}

/** So that the preview need not wait for it. */
export const pauseStrip = () => asking.abort();

/** @type {(place: import("./server.js").Place, withAnswers: boolean, turnTo: (page: number) => void) => void} */
export function showStrip({ page, count }, withAnswers, turnTo) {
  showsAnswers = withAnswers;
  const query = `${previewOrder(0, showsAnswers).query}`;
  strip.hidden = !isBook();
  if (strip.hidden) return;
  if (query !== shownQuery) {
    shownQuery = query;
    watcher.disconnect();
    inSight.clear();
    strip.replaceChildren();
    for (let number = 0; number <= count; number++) {
      const tile = button(number ? `Page ${number}` : "Front cover", () => turnTo(number));
      tile.value = `${number}`;
      tile.prepend(make("i"));
      watcher.observe(strip.appendChild(tile));
    }
  }
  for (const tile of strip.querySelectorAll("button")) {
    tile.ariaCurrent = tile.value === `${page}` ? "page" : null;
    tile.tabIndex = tile.ariaCurrent ? 0 : -1;
    if (tile.ariaCurrent)
      strip.scrollLeft = tile.offsetLeft - (strip.clientWidth - tile.offsetWidth) / 2;
  }
  asking = new AbortController();
  fill();
}
