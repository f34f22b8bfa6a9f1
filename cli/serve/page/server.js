// Asking the server for work. cli/serve/reports.h describes what it sends back.

/**
 * @typedef {{name: string, value: string | null, help: string, group: string | null, type: string,
 *   usual: string | null, least: number, most: number, repeats: boolean, choices: string[]}} Option
 * @typedef {{path: string, query: URLSearchParams, files: File[]}} Order
 * @typedef {{page: number, count: number, firstPuzzle: number, puzzles: number, puzzlePage: number, answerPage: number,
 *   allPuzzles: number, spine: number}} Place
 * @typedef {{sentence: string, option?: string, file?: string, line?: number, puzzle?: number}} Fault
 * @typedef {{file?: Blob, error?: Fault, warnings: Fault[], place?: Place, pupils?: string[]}} Outcome
 */

/** @type {Option[]} */
const allOptions = [];

/** @type {(path: string) => Promise<{name: string, words: string, isShape: boolean}[]>} */
export async function listed(path) {
  const answer = await fetch(path);
  return (answer.ok ? (await answer.text()).trim().split("\n") : []).map((line) => ({
    name: line.split(" ")[0],
    words: line.replace(/ shape /, " "),
    isShape: / shape /.test(line),
  }));
}

/** @type {Awaited<ReturnType<typeof listed>>} */
export const pictures = [];

/** Fills in those two lists, which the rest of the page is built from. */
export async function loadLists() {
  const [options, named] = await Promise.all([fetch("/options.json"), listed("/pictures.txt")]);
  allOptions.push(...(await options.json()));
  pictures.push(...named);
}

/** @type {(name: string) => Option | undefined} */
export const optionNamed = (name) => allOptions.find((option) => option.name === name);

const GONE = { sentence: "mazemake is no longer running. Start it again, and reload this page." };

/** @type {(fields: string) => Fault} */
function readFault(fields) {
  const [option, file, line, puzzle, sentence] = fields.split("\t");
  return { sentence, option, file, line: Number(line), puzzle: Number(puzzle) };
}

/** @type {(line: string, outcome: Outcome, onProgress: (stage: string, share: number) => void) => void} */
function readLine(line, outcome, onProgress) {
  const [word, ...values] = line.split(" ");
  const [page, count, firstPuzzle, puzzles, puzzlePage, answerPage, allPuzzles, spine] =
    values.map(Number);
  if (word === "progress") onProgress(values[0], Number(values[1]) / 1000);
  if (word === "warning") outcome.warnings.push(readFault(values.join(" ")));
  if (word === "error") outcome.error = readFault(values.join(" "));
  if (word === "page")
    outcome.place = {
      page,
      count,
      firstPuzzle,
      puzzles,
      puzzlePage,
      answerPage,
      allPuzzles,
      spine,
    };
  if (word === "pupil") outcome.pupils?.push(JSON.parse(values.join(" ")));
}

/** @type {(response: Response, type: string, onProgress: (stage: string, share: number) => void) => Promise<Outcome>} */
async function readReports(response, type, onProgress) {
  /** @type {Outcome} */
  const outcome = { warnings: [], pupils: [] };
  const reader = response.body?.getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let rest = new Uint8Array();
  let size = -1;
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    rest = size < 0 && rest.length ? Uint8Array.from([...rest, ...piece.value]) : piece.value;
    while (size < 0 && rest.includes(10)) {
      const line = new TextDecoder().decode(rest.subarray(0, rest.indexOf(10)));
      rest = rest.subarray(rest.indexOf(10) + 1);
      size = line.startsWith("file ") ? Number(line.slice(5)) : -1;
      readLine(line, outcome, onProgress);
    }
    if (size >= 0) parts.push(rest);
  }
  const file = new Blob(parts, { type });
  return file.size === size ? { ...outcome, file } : { error: GONE, ...outcome };
}

/**
 * Gives null if it was cancelled.
 * @param {Order} order
 * @param {string} type Of the file.
 * @param {AbortSignal} signal
 * @param {(stage: string, share: number) => void} onProgress
 * @returns {Promise<Outcome | null>}
 */
export async function ask({ path, query, files }, type, signal, onProgress = () => {}) {
  if (files.reduce((sum, file) => sum + file.size, 0) > 32 << 20) {
    const [{ name }] = [...files].sort((a, b) => b.size - a.size);
    return {
      error: { sentence: `${name} is too large: the limit is 32 MiB in all`, file: name },
      warnings: [],
    };
  }
  const body = new FormData();
  for (const file of files) body.append("file", file);
  try {
    const response = await fetch(
      `${path}?${query}`,
      files.length > 0 ? { method: "POST", body, signal } : { signal },
    );
    return response.ok
      ? await readReports(response, type, onProgress)
      : { error: { sentence: await response.text() }, warnings: [] };
  } catch {
    return signal.aborted ? null : { error: GONE, warnings: [] };
  }
}

// A server that was started from the desktop stops once no page is open.
setInterval(() => fetch("/", { method: "HEAD" }).catch(() => {}), 60 * 1000);
