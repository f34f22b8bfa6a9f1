// The settings live in the address, after the #, as JOB?OPTION=VALUE&... Files cannot, so the browser
// keeps those, by name.

/** @typedef {Record<string, string | string[] | null>} Changes Empty or null takes an option away. */

export const settings = { job: "", options: new URLSearchParams() };

/** @type {Map<string, File>} */
const files = new Map();
const STORE = "mazemake-files";

/** The control whose typing the newest step of the history is. */
let typist = "";
let announce = () => {};

/** @type {(name: string) => string} */
export const get = (name) => settings.options.get(name) ?? "";

export const address = () => `#${settings.job}?${settings.options}`;

/** @type {(changes: Changes, typedIn?: string) => void} */
export function change(changes, typedIn = "") {
  for (const [name, value] of Object.entries(changes)) {
    const values = [value ?? []].flat().filter(Boolean);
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

/** @type {(file: File) => Promise<string>} Gives the name by which an option can have it. */
export async function keep(file) {
  const copy = new File([await file.arrayBuffer()], file.name.replace(/["\\\r\n]/g, "_"));
  files.set(copy.name, copy);
  try {
    await (await caches.open(STORE)).put(keyOf(copy.name), new Response(copy));
  } catch {
    // As in a private window: it then lasts until the page is left.
  }
  return copy.name;
}

/** Those that the options name, and any that a plan or theme might. */
export function filesInUse() {
  const named = new Set(settings.options.values());
  const pasted = get("pasted") ? [new File([`${get("pasted")}\n`], "-")] : [];
  return [...pasted, ...[...files.values()].filter((file) => named.has(file.name))];
}

async function recallFiles() {
  for (const name of settings.options.values()) {
    const kept =
      files.has(name) || !name.includes(".")
        ? undefined
        : await globalThis.caches?.match(keyOf(name)).catch(() => undefined);
    if (kept) files.set(name, new File([await kept.blob()], name));
  }
}

/**
 * @param {(job: string) => {job: string, options: Record<string, string>}} begin What an address without options means.
 * @param {() => void} onChange
 */
export async function follow(begin, onChange) {
  async function read() {
    const [job, query] = location.hash.slice(1).split(/\?(.*)/s);
    const fresh = begin(job);
    settings.job = fresh.job;
    settings.options = new URLSearchParams(query ?? fresh.options);
    if (!get("seed")) settings.options.set("seed", fresh.options.seed);
    history.replaceState(null, "", address());
    typist = "";
    await recallFiles();
    onChange();
  }
  announce = onChange;
  addEventListener("hashchange", read);
  await read();
}
