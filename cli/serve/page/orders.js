// From the settings to what the server is asked, and to the command that does the same.
import { optionNamed } from "./server.js";
import { filesInUse, get, settings, WORD_LIST } from "./settings.js";

/** By extension. */
export const FORMATS = {
  pdf: "PDF, to print",
  png: "PNG picture",
  svg: "SVG drawing",
  html: "Page to play",
  json: "JSON data",
  text: "Text drawing",
  ascii: "ASCII drawing",
  txt: "Wall list",
};

/** The page chooses these itself, or they mean nothing here. */
export const NOT_OFFERED = ["output", "format", "archive", "json", "jobs", "quiet"];

/** Options that name a further file to make, and so are only switched on and off. */
export const EXTRA_FILES = ["solution-to", "cover", "save-plan"];

export const isBook = () => settings.job === "book";

export const format = () =>
  isBook()
    ? "pdf"
    : Object.hasOwn(FORMATS, get("as"))
      ? get("as")
      : settings.job === "web"
        ? "png"
        : "pdf";

const LENGTHS = ["cell", "thickness", "margin", "width", "height"];

/** @type {(name: string, extension: string) => boolean} Whether it means nothing in that format. */
export function isIdle(name, extension) {
  if (settings.job === "sheet")
    return extension !== "pdf" && ["paper", "answers", "name-date", "per-page"].includes(name);
  return (
    settings.job === "web" &&
    format() === "pdf" &&
    (LENGTHS.includes(name) || (name === "size" && get(name) === "fit"))
  );
}

const stem = () => (isBook() ? "book" : "maze");

/** A book's files are named after it. */
function fileStem() {
  const words = `${get("title") || `${get("theme").split(".")[0]} mazes`} ${get("subtitle").match(/^Volume \d+$/) ?? ""}`;
  const parts = words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return isBook() && parts ? [...parts.join("-")].slice(0, 60).join("") : stem();
}

const isBatch = () =>
  Number(get("count")) > 1 ||
  Boolean(get("names") || get("plan") || get("words")) ||
  get("multiples").includes(",") ||
  settings.options.getAll("input").length > 1;

/** @type {(stem: string, extension: string) => string} */
const nameFor = (stem, extension) =>
  `${stem}${extension === "pdf" || !isBatch() ? "" : get("names") ? "-{name}" : "-{n}"}.${extension}`;

/** @type {(extension: string, withExtras: boolean) => URLSearchParams} */
function queryFor(extension, withExtras) {
  /** @type {Record<string, string>} */
  const extras = {
    "solution-to": nameFor("answer", extension),
    cover: `${fileStem()}-cover.pdf`,
    "save-plan": `${fileStem()}-plan.csv`,
  };
  const kept = [...settings.options].filter(
    ([name]) =>
      optionNamed(name) &&
      !NOT_OFFERED.includes(name) &&
      !isIdle(name, extension) &&
      (withExtras || !EXTRA_FILES.includes(name)),
  );
  if (isBook() && withExtras && !get("save-plan")) kept.push(["save-plan", ""]);
  return new URLSearchParams(kept.map(([name, value]) => [name, extras[name] ?? value]));
}

/** @type {(page: number, withAnswer: boolean) => import("./server.js").Order & {type: string}} */
export function previewOrder(page, withAnswer) {
  const query = queryFor(format(), true);
  if (withAnswer) query.set("solution", "yes");
  const extension = format() === "pdf" || format() === "png" ? format() : "svg";
  return {
    path: `/preview/${page}/${stem()}.${extension}`,
    query,
    files: filesInUse(),
    type: extension === "png" ? "image/png" : "image/svg+xml",
  };
}

/** The preview of text is a picture, so whether the text itself can be written is asked apart. */
export function trialOrder() {
  if (!["text", "ascii", "txt"].includes(format()) || isBatch()) return null;
  return {
    path: `/progress/maze.${format()}`,
    query: queryFor(format(), false),
    files: filesInUse(),
  };
}

/** Several files come as a zip. */
export function downloadOrder() {
  const query = queryFor(format(), true);
  const output = nameFor(fileStem(), format());
  const isZip = isBook() || output.includes("{") || EXTRA_FILES.some(get);
  if (isZip) query.set("output", output);
  const extension = isZip ? "zip" : format();
  return {
    path: `/progress/${stem()}.${extension}`,
    query,
    files: filesInUse(),
    name: `${fileStem()}.${extension}`,
  };
}

/**
 * For a tab of its own: the page to play, or else a PDF to print. A picture's lengths give way to the
 * paper's, so a size that was fitted to them is stated.
 * @param {string} sizeShown
 */
export function tabOrder(sizeShown) {
  const extension = format() === "html" && !isBatch() ? "html" : "pdf";
  const query = queryFor(extension, false);
  if (format() !== extension) {
    for (const length of LENGTHS) query.delete(length);
    if (get("size") === "fit" && sizeShown) query.set("size", sizeShown);
  }
  return { path: `/${stem()}.${extension}`, query, files: filesInUse() };
}

/** @type {(word: string) => string} */
const quoted = (word) =>
  /^[\w.,:@%+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function command() {
  const words = [...queryFor(format(), true)].flatMap(([name, value]) =>
    optionNamed(name)?.value
      ? [`--${name}`, value]
      : [value === "yes" || !value ? `--${name}` : `--${name}=${value}`],
  );
  /** @type {(name: string, then: string) => string} */
  const lines = (name, then) =>
    get(name) ? `printf '%s\\n' ${get(name).split("\n").map(quoted).join(" ")} ${then} ` : "";
  return (
    lines("words", `>${WORD_LIST};`) +
    lines("pasted", "|") +
    ["mazemake", ...(isBook() ? ["book"] : []), ...words, "-o", nameFor(fileStem(), format())]
      .map(quoted)
      .join(" ")
  );
}
