// The preview, and the tools under it.
import { button, find } from "./dom.js";
import { format, isBook, isIdle, previewOrder, trialOrder } from "./orders.js";
import { ask } from "./server.js";
import { change, get } from "./settings.js";
import { pauseStrip, showStrip } from "./strip.js";

/** @typedef {import("./server.js").Place} Place */

const image = find("#preview", HTMLImageElement);
const stage = find("#stage", HTMLElement);
const pageInput = find("#page", HTMLInputElement);
const answer = find("#answer", HTMLInputElement);

let page = 1;
let asking = new AbortController();
let shownSize = "";

/** @type {import("./server.js").Outcome & {isFresh?: boolean}} Fresh until something changes. */
export let lastOutcome = { warnings: [] };

/** Of the maze in the picture that is shown, from its stored recipe. */
export const sizeShown = () => shownSize;

/** @type {(outcome: import("./server.js").Outcome) => void} */
let report = () => {};

export const newSeed = () => `${1 + Math.floor(Math.random() * 999999)}`;

/** @type {(number: number) => void} */
function turnTo(number) {
  page = Math.max(number, isBook() ? 0 : 1);
  refresh();
}

/** @type {(holder: string, wanted: [string, () => void][]) => void} Buttons stay, and so keep the focus, where they can. */
function showButtons(holder, wanted) {
  const element = find(holder, HTMLElement);
  const old = [...element.querySelectorAll("button")];
  for (const spare of old.slice(wanted.length)) spare.remove();
  wanted.forEach(([textContent, onclick], i) => {
    Object.assign(old[i] ?? element.appendChild(button("", onclick)), { textContent, onclick });
  });
}

/** @type {(place: Place) => [string, () => void][]} */
function waysToChange({ firstPuzzle, puzzles, count }) {
  /** @type {(which: string | number) => string} */
  const withAnother = (which) => [get("another"), which].filter(Boolean).join(",");
  // A plan's rows may have seeds of their own.
  const afresh = () =>
    change({ seed: newSeed(), another: get("plan") ? withAnother("all") : null });
  if (!isBook() && count === 1 && puzzles <= 1) return [["Another maze", afresh]];
  if (!isBook() && !["count", "names", "plan", "words"].some(get))
    return [["Another maze", afresh]];
  /** @type {[string, () => void][]} */
  const single = Array.from({ length: puzzles <= 9 ? puzzles : 0 }, (_, i) => [
    puzzles > 1 ? `Another no. ${firstPuzzle + i}` : "Another maze",
    () => change({ another: withAnother(firstPuzzle + i) }),
  ]);
  return [["All new", afresh], ...single];
}

/** @type {(place: Place) => string} */
function factsOfBook({ allPuzzles, count, spine }) {
  const width = spine
    ? `spine ${spine / 1000} in (${(spine * 0.0254).toFixed(1)} mm)`
    : "spine from the printer’s template";
  return `${allPuzzles} puzzles · ${count} pages · ${width}`;
}

/** @type {(place: Place) => void} */
function showPlace(place) {
  page = place.page;
  find("#pager", HTMLElement).hidden = place.count < 2;
  find("#pages", HTMLElement).textContent = `of ${place.count}`;
  find("#previous", HTMLElement).ariaDisabled = `${page === (isBook() ? 0 : 1)}`;
  find("#next", HTMLElement).ariaDisabled = `${page === place.count}`;
  pageInput.max = `${place.count}`;
  pageInput.value = page ? `${page}` : "";
  image.alt = page ? `Page ${page} of the preview` : "The cover";
  /** @type {[string, number, boolean][]} */
  const jumps = [
    ["Cover", 0, isBook()],
    ["Puzzles", place.puzzlePage, isBook()],
    ["Answers", place.answerPage, place.answerPage > 0],
  ];
  showButtons(
    "#jumps",
    jumps.filter(([, , is]) => is).map(([words, to]) => [words, () => turnTo(to)]),
  );
  find("#facts", HTMLElement).textContent = isBook() ? factsOfBook(place) : "";
  showStrip(place, answer.checked && page > 0, turnTo);
  showButtons("#others", waysToChange(place));
  /** @type {HTMLElement} */ (answer.parentElement).hidden = place.puzzles === 0;
}

/** On an error the last good picture stays. */
export async function refresh() {
  asking.abort();
  asking = new AbortController();
  pauseStrip();
  lastOutcome.isFresh = false;
  const { signal } = asking;
  const order = previewOrder(page, answer.checked && page > 0);
  stage.ariaBusy = "true";
  const outcome = await ask(order, order.type, signal);
  if (!outcome || signal.aborted) return;
  if (outcome.file && outcome.place) {
    shownSize = (await outcome.file.slice(0, 20000).text()).match(/--size (\d[\dx]*)/)?.[1] ?? "";
    if (signal.aborted) return;
    const old = image.src;
    image.src = URL.createObjectURL(outcome.file);
    image.className = format() === "pdf" ? "paper" : "";
    // A tile is shown as the background that it will be.
    stage.style.backgroundImage = get("seamless") ? `url(${image.src})` : "";
    showPlace(outcome.place);
    await image.decode().catch(() => {});
    URL.revokeObjectURL(old);
  }
  const trial = outcome.file ? trialOrder() : null;
  const error = (trial && (await ask(trial, "text/plain", signal))?.error) ?? outcome.error;
  if (signal.aborted) return;
  const lost = isIdle("paper", format())
    ? [{ sentence: "Only a PDF shows a title, names and an answer key" }]
    : [];
  lastOutcome = {
    place: lastOutcome.place,
    ...outcome,
    error,
    warnings: [...lost, ...outcome.warnings],
    isFresh: true,
  };
  report(lastOutcome);
  stage.classList.toggle("stale", !outcome.file);
  stage.ariaBusy = "false";
}

/** @type {(onOutcome: typeof report) => void} For a job that has just been chosen. */
export function beginPreview(onOutcome) {
  report = onOutcome;
  lastOutcome = { warnings: [] };
  page = isBook() ? 0 : 1;
}

find("#previous", HTMLElement).onclick = () => turnTo(page - 1);
find("#next", HTMLElement).onclick = () => turnTo(page + 1);
pageInput.onchange = () => turnTo(Math.min(Math.round(Number(pageInput.value)), 999999));
answer.onchange = refresh;
