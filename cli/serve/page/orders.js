// From the settings to what the server is asked, and to the command that does the same.
import { optionNamed } from "./server.js";
import { filesInUse, get, settings } from "./settings.js";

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

/** @type {(name: string, extension: string) => boolean} Whether it is a worksheet's, and shows only on paper. */
export const isIdle = (name, extension) =>
  settings.job === "sheet" &&
  extension !== "pdf" &&
  ["paper", "answers", "name-date"].includes(name);

const isBatch = () =>
  Number(get("count")) > 1 ||
  Boolean(get("names") || get("plan")) ||
  settings.options.getAll("input").length > 1;

/** @type {(stem: string, extension: string) => string} */
const nameFor = (stem, extension) =>
  `${stem}${extension === "pdf" || !isBatch() ? "" : get("names") ? "-{name}" : "-{n}"}.${extension}`;

/** @type {(extension: string, withExtras: boolean) => URLSearchParams} */
function queryFor(extension, withExtras) {
  /** @type {Record<string, string>} */
  const extras = {
    "solution-to": nameFor("answer", extension),
    cover: "cover.pdf",
    "save-plan": "plan.csv",
  };
  const kept = [...settings.options].filter(
    ([name]) =>
      optionNamed(name) &&
      !NOT_OFFERED.includes(name) &&
      !isIdle(name, extension) &&
      (withExtras || !EXTRA_FILES.includes(name)),
  );
  return new URLSearchParams(kept.map(([name, value]) => [name, extras[name] ?? value]));
}

const stem = () => (isBook() ? "book" : "maze");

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
  const output = nameFor(stem(), format());
  const isZip = output.includes("{") || EXTRA_FILES.some(get);
  if (isZip) query.set("output", output);
  const name = isZip ? `${stem()}.zip` : output;
  return { path: `/progress/${name}`, query, files: filesInUse(), name };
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
    for (const length of ["cell", "thickness", "margin", "width", "height"]) query.delete(length);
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
  const pasted = get("pasted")
    ? `printf '%s\\n' ${get("pasted").split("\n").map(quoted).join(" ")} | `
    : "";
  return (
    pasted +
    ["mazemake", ...(isBook() ? ["book"] : []), ...words, "-o", nameFor(stem(), format())]
      .map(quoted)
      .join(" ")
  );
}
