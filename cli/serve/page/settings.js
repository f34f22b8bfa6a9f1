// The settings live in the address, after the #, as JOB?OPTION=VALUE&... Files cannot, so the browser
// keeps those. A name stands for one content for ever, so that Back and an old address mean what they
// meant.

/** @typedef {Record<string, string | string[] | null>} Changes Empty or null takes an option away. */

export const settings = { job: "", options: new URLSearchParams() };

/** @type {Map<string, File>} */
const files = new Map();
const STORE = "mazemake-files";

/** The file that spelling words are sent as. */
export const WORD_LIST = "words.txt";

/** The control whose typing the newest step of the history is. */
let typist = "";
let announce = () => {};

/** @type {(name: string) => string} */
export const get = (name) => settings.options.get(name) ?? "";

const address = () => `#${settings.job}?${settings.options}`;

/** @type {Record<string, string>} What was meant only for an option's earlier value. */
const OUTDATES = { plan: "another", names: "another", press: "spine" };

/** @type {Map<string, Changes>} By the job, and the choice that they made way for. */
const asides = new Map();

/**
 * While a choice holds, it takes away the options that cannot go with it. Once it is taken back they
 * return, unless something else has been chosen for them since.
 * @type {(choice: string, names: string[], holds: boolean) => Changes}
 */
export function setAside(choice, names, holds) {
  const key = `${settings.job} ${choice}`;
  const before = Object.entries(asides.get(key) ?? {});
  asides.delete(key);
  if (!holds) return Object.fromEntries(before.filter(([name]) => !get(name)));
  asides.set(
    key,
    Object.fromEntries([...before, ...names.filter(get).map((name) => [name, get(name)])]),
  );
  return Object.fromEntries(names.map((name) => [name, null]));
}

/** @type {(changes: Changes, typedIn?: string) => void} */
export function change(changes, typedIn = "") {
  for (const [name, outdated] of Object.entries(OUTDATES))
    if (name in changes && (changes[name] ?? "") !== get(name)) settings.options.delete(outdated);
  for (const [name, value] of Object.entries(changes)) {
    const values = [value ?? []].flat().filter((one) => one.trim());
    if (values.length === 1) {
      settings.options.set(name, values[0]);
    } else {
      settings.options.delete(name);
      for (const one of values) settings.options.append(name, one);
    }
  }
  history[typedIn && typedIn === typist ? "replaceState" : "pushState"](null, "", address());
  typist = typedIn;
  announce();
}

/** @type {(name: string) => string} */
const keyOf = (name) => `/${encodeURIComponent(name)}`;

/** @type {(name: string) => Promise<File | undefined>} */
async function recall(name) {
  const kept = files.has(name)
    ? undefined
    : await globalThis.caches?.match(keyOf(name)).catch(() => undefined);
  if (kept) files.set(name, new File([await kept.blob()], name));
  return files.get(name);
}

/** @type {(file: File, bytes: Uint8Array) => Promise<boolean>} */
const holds = async (file, bytes) =>
  file.size === bytes.length &&
  new Uint8Array(await file.arrayBuffer()).every((byte, i) => byte === bytes[i]);

/** @type {(wanted: string, bytes: Uint8Array) => Promise<string>} Numbered, if another file has it. */
async function nameFor(wanted, bytes) {
  for (let number = 1; ; number++) {
    const name = number > 1 ? wanted.replace(/(\.[^.]*)?$/, ` (${number})$1`) : wanted;
    const other = await recall(name);
    if (!other || (await holds(other, bytes))) return name;
  }
}

/** @type {(file: File) => Promise<string>} Gives the name by which an option can have it. */
export async function keep(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const copy = new File([bytes], await nameFor(file.name.replace(/["\\\r\n]/g, "_"), bytes));
  files.set(copy.name, copy);
  try {
    await (await caches.open(STORE)).put(keyOf(copy.name), new Response(copy));
  } catch {
    // As in a private window: it then lasts until the page is left.
  }
  return copy.name;
}

/** The cells of the plan in use, any of which may name a file. */
let planCells = new Set([""]);

/** @type {(name: string) => Promise<void>} Of a plan that is kept, before it is used. */
export async function readPlan(name) {
  const text = (await files.get(name)?.text()) ?? "";
  planCells = new Set(text.split(/"?[,;\t\r\n]+"?/));
  await recallFiles(planCells);
}

/** @type {(name: string) => boolean} */
export const isInPlan = (name) => Boolean(get("plan")) && planCells.has(name);

/** Those that the options or the plan name. */
export function filesInUse() {
  const named = new Set([...settings.options.values(), ...(get("plan") ? planCells : [])]);
  const pasted = get("pasted") ? [new File([`${get("pasted")}\n`], "-")] : [];
  const words = get("words") ? [new File([`${get("words")}\n`], WORD_LIST)] : [];
  return [...pasted, ...words, ...[...files.values()].filter((file) => named.has(file.name))];
}

/** @type {(values: Iterable<string>) => Promise<void>} */
async function recallFiles(values) {
  for (const name of values) if (name.includes(".")) await recall(name);
}

let read = async () => {};

/** @type {(job: string) => Promise<void>} */
export async function turnToJob(job) {
  if (job === settings.job) return;
  history.pushState(null, "", `#${job}`);
  await read();
}

/**
 * @param {(job: string) => {job: string, options: Record<string, string>}} begin What an address without options means.
 * @param {() => void} onChange
 */
export async function follow(begin, onChange) {
  announce = () => {
    sessionStorage.setItem(settings.job, `${settings.options}`);
    onChange();
  };
  read = async () => {
    const [job, query] = location.hash.slice(1).split(/\?(.*)/s);
    const fresh = begin(job);
    settings.job = fresh.job;
    settings.options = new URLSearchParams(
      query ?? sessionStorage.getItem(fresh.job) ?? fresh.options,
    );
    if (!get("seed")) settings.options.set("seed", fresh.options.seed);
    history.replaceState(null, "", address());
    typist = "";
    await recallFiles(settings.options.values());
    await readPlan(get("plan"));
    announce();
  };
  addEventListener("hashchange", read);
  await read();
}
