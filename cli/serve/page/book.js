// The book's own controls: its cover's layout, its plan, and the next volume.
import { choicesOf } from "./choices.js";
import { fileControl, group, row, textControl, tilesControl } from "./controls.js";
import { button, inWords, make } from "./dom.js";
import { fetchFiles } from "./downloads.js";
import { showMessages } from "./messages.js";
import { lastOutcome, newSeed } from "./preview.js";
import { ask, optionNamed } from "./server.js";
import { change, get, keep, readPlan, settings } from "./settings.js";
import { plansIn } from "./zip.js";

/** @typedef {import("./settings.js").Changes} Changes */

/** @type {(text: string) => Changes} The rows of an option and its value, above a saved plan's header. */
function settingsIn(text) {
  /** @type {Changes} */
  const found = {};
  const separator = text.match(/[,;\t]/)?.[0] ?? ",";
  const cells = new RegExp(
    `(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r?\\n)`,
    "gy",
  );
  /** @type {string[]} */
  const row = [];
  for (const [, quoted, bare, end] of text.matchAll(cells)) {
    row.push((quoted?.replaceAll('""', '"') ?? bare).replace(/^'/, ""));
    if (end === separator) continue;
    if (row.includes("fingerprint")) break;
    const [name, ...values] = row.splice(0);
    if (optionNamed(name)) found[name] = [found[name] ?? [], values].flat();
  }
  return found;
}

/** @type {(file: File) => Promise<void>} A saved plan is the whole book, so nothing else stays. */
export async function takePlan(file) {
  const { plan, earlier } = /\.zip$/i.test(file.name)
    ? await plansIn(file)
    : { plan: file, earlier: [] };
  if (!plan)
    return showMessages({ error: { sentence: `${file.name} has no plan in it` }, warnings: [] });
  const text = await plan.text();
  const isSaved = /\bfingerprint\b/.test(text);
  const dropped = isSaved
    ? [...settings.options.keys()].filter((name) => !["seed", "cover"].includes(name))
    : ["count"];
  const own = isSaved ? settingsIn(text) : {};
  const name = await keep(plan);
  await readPlan(name);
  /** @type {string[]} */
  const exclude = [];
  for (const other of earlier) exclude.push(await keep(other));
  change({
    ...Object.fromEntries(dropped.map((name) => [name, null])),
    ...own,
    ...(exclude.length > 0 ? { exclude } : {}),
    plan: name,
  });
}

export const planControl = () =>
  fileControl("plan", "Open a book: its zip or its plan", {
    take: takePlan,
    remove: () => change({ plan: null, count: `${lastOutcome.place?.allPuzzles ?? ""}` }),
  });

/** A plan says how many there are. */
export function puzzlesControl() {
  const control = textControl("count", "Puzzles", { placeholder: "24" });
  const [input] = control.element.getElementsByTagName("input");
  const show = () => {
    control.show();
    input.readOnly = Boolean(get("plan") && !get("count"));
    if (input.readOnly) input.value = `${lastOutcome.place?.allPuzzles ?? ""}`;
  };
  return { ...control, show };
}

async function beginNextVolume() {
  const count = `${lastOutcome.place?.allPuzzles ?? ""}`;
  const zip = await fetchFiles();
  const plan = zip && (await plansIn(zip)).plan;
  if (!plan) return;
  const exclude = [...settings.options.getAll("exclude"), await keep(plan)];
  const numbered = get("subtitle").match(/^Volume (\d+)$/);
  const subtitle = numbered
    ? `Volume ${Number(numbered[1]) + 1}`
    : get("subtitle") || `Volume ${exclude.length + 1}`;
  change({ exclude, subtitle, count, seed: newSeed(), plan: null, another: null });
}

export function volumeControl() {
  const help = make(
    "p",
    { className: "help" },
    "Download this book first. The next repeats no maze or quest of this one, or of the earlier volumes that are listed below.",
  );
  return group([], "A series", [row(button("Next volume", beginNextVolume)), help], () => {});
}

/** The pictures are covers of the chosen theme, made one at a time once the preview is there. */
export function coverControl() {
  const styles = choicesOf("cover-style").filter((style) => style !== "picture");
  /** @type {import("./controls.js").Choice[]} */
  const choices = styles.map((style) => [style, inWords(style), "/pictures/closed-book.svg"]);
  const control = tilesControl("cover-style", "Cover layout", [["", "Any"], ...choices]);
  const images = control.element.querySelectorAll("img");
  let shownTheme = "?";
  let asking = new AbortController();
  async function draw() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    for (const [i, style] of styles.entries()) {
      const query = new URLSearchParams({
        "cover-style": style,
        count: "3",
        seed: "1",
        stock: "color",
        answers: "0",
      });
      query.set(shownTheme ? "theme" : "title", shownTheme || "Mazes");
      const outcome = await ask(
        { path: "/preview/0/book.pdf", query, files: [] },
        "image/svg+xml",
        signal,
      );
      if (signal.aborted || !control.element.isConnected) return;
      URL.revokeObjectURL(images[i].src);
      if (outcome?.file) images[i].src = URL.createObjectURL(outcome.file);
    }
  }
  const show = () => {
    control.show();
    const theme = choicesOf("theme").includes(get("theme")) ? get("theme") : "";
    if (theme === shownTheme || !lastOutcome.isFresh) return;
    shownTheme = theme;
    draw();
  };
  return { ...control, show };
}
