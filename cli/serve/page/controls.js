// The kinds of control. Each is built once, and then shows whatever the settings are.
import { acceptDrops, askForFiles, button, inWords, make } from "./dom.js";
import { pick, thumbnail } from "./picker.js";
import { optionNamed } from "./server.js";
import { change, get, keep, settings } from "./settings.js";

/**
 * @typedef {{names: string[], label: string, element: HTMLElement, note: HTMLElement, show: () => void}} Control
 * @typedef {(value: string) => import("./settings.js").Changes} Effect All that choosing a value changes.
 * @typedef {[value: string, words: string, picture?: string]} Choice
 */

let serial = 0;

/** @type {(name: string) => Effect} */
const onlySets = (name) => (value) => ({ [name]: value });

/** @type {(names: string[], label: string, parts: HTMLElement[], show: () => void) => Control} */
export function group(names, label, parts, show) {
  const note = make("p", { className: "note", id: `note-${++serial}` });
  const element = make(
    "fieldset",
    { className: "control" },
    make("legend", {}, label),
    ...parts,
    note,
  );
  element.setAttribute("aria-describedby", note.id);
  return { names, label, element, note, show };
}

/** @type {(name: string, label: string, input: HTMLElement, show: () => void, ...more: HTMLElement[]) => Control} */
function labelled(name, label, input, show, ...more) {
  const note = make("p", { className: "note", id: `note-${++serial}` });
  input.id = `input-${serial}`;
  input.setAttribute("aria-describedby", note.id);
  const element = make(
    "div",
    { className: "control" },
    make("label", { htmlFor: input.id }, label),
    row(input, ...more),
    note,
  );
  return { names: [name], label, element, note, show };
}

/** @type {(...parts: (HTMLElement | string)[]) => HTMLElement} */
export const row = (...parts) => make("div", { className: "row" }, ...parts);

/** @type {(input: HTMLInputElement | HTMLTextAreaElement, text: string) => void} Not while it is typed in. */
export function showText(input, text) {
  if (input.value.trim() !== text.trim()) input.value = text;
}

/** @type {(name: string, label: string, hints?: Partial<HTMLInputElement>, ...more: HTMLElement[]) => Control} */
export function textControl(name, label, hints = {}, ...more) {
  const option = optionNamed(name);
  const isWhole = option?.type === "whole";
  const input = make("input", {
    type: isWhole ? "number" : "text",
    ...(isWhole ? { min: `${option.least}`, max: `${option.most}` } : {}),
    placeholder: option?.usual ?? "",
    oninput: () => change({ [name]: input.value }, name),
    ...hints,
  });
  const list = make(
    "datalist",
    { id: `list-${++serial}` },
    ...(option?.choices ?? []).map((value) => make("option", { value })),
  );
  if (list.children.length > 0) input.setAttribute("list", list.id);
  return labelled(name, label, input, () => showText(input, get(name)), list, ...more);
}

/** @type {(name: string, label: string) => Control} For an option that may be given many times. */
export function linesControl(name, label) {
  const input = make("textarea", {
    rows: 2,
    oninput: () => change({ [name]: input.value.split("\n") }, name),
  });
  return labelled(name, label, input, () =>
    showText(input, settings.options.getAll(name).join("\n")),
  );
}

/** @type {(select: HTMLSelectElement, choices: Choice[], value: string) => void} A value from elsewhere is listed too. */
export function showChoices(select, choices, value) {
  const all = choices.some(([own]) => own === value) ? choices : [...choices, [value, value]];
  if ([...select.options].map((option) => option.value).join() !== all.map(([own]) => own).join())
    select.replaceChildren(
      ...all.map(([own, words]) => make("option", { value: own }, words ?? "")),
    );
  select.value = value;
}

/** @type {(name: string, label: string, choices: Choice[]) => Control} */
export function selectControl(name, label, choices) {
  const select = make("select", { onchange: () => change({ [name]: select.value }) });
  return labelled(name, label, select, () => showChoices(select, choices, get(name)));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(isOn: boolean) => import("./settings.js").Changes} effect
 * @returns {Control}
 */
export function switchControl(name, label, effect = (isOn) => ({ [name]: isOn ? "yes" : null })) {
  const input = make("input", { type: "checkbox", onchange: () => change(effect(input.checked)) });
  const note = make("p", { className: "note", id: `note-${++serial}` });
  input.setAttribute("aria-describedby", note.id);
  const element = make(
    "div",
    { className: "control" },
    make("label", { className: "toggle" }, input, label),
    note,
  );
  const show = () => {
    input.checked = !["", "no"].includes(get(name));
  };
  return { names: [name], label, element, note, show };
}

/** @type {(name: string, label: string, choices: Choice[], effect?: Effect) => Control} */
export function tilesControl(name, label, choices, effect = onlySets(name)) {
  const inputs = choices.map(([value]) =>
    make("input", { type: "radio", name, value, onchange: () => change(effect(value)) }),
  );
  const tiles = choices.map(([, words, src], i) =>
    make(
      "label",
      { className: "tile" },
      inputs[i],
      src ? make("img", { alt: "", src }) : make("i"),
      words,
    ),
  );
  return group([name], label, [make("div", { className: "tiles" }, ...tiles)], () => {
    for (const input of inputs) input.checked = input.value === get(name);
  });
}

/** @type {(name: string) => string} What stands for a picture that has not been chosen. */
function unchosen(name) {
  if (get("theme")) return "The theme’s";
  if (name === "shape") return "Rectangle";
  return get("scenery") && !get("shape") && ["", "roads"].includes(get("grid"))
    ? "The scenery’s"
    : "None";
}

/** @type {(name: string, label: string, isShape: boolean, effect?: Effect) => Control} */
export function pictureControl(name, label, isShape, effect = onlySets(name)) {
  const opener = button("", () => pick(label, isShape, (value) => change(effect(value))));
  opener.className = "tile";
  const control = labelled(name, label, opener, () => {
    const [value, src] = [get(name), thumbnail(get(name), isShape)];
    const words = src ? inWords(value) : value || unchosen(name);
    if (opener.textContent === words) return;
    opener.replaceChildren(
      src ? make("img", { alt: "", src }) : make("i"),
      make("span", {}, words),
    );
    opener.ariaLabel = `${label}: ${words}`;
  });
  acceptDrops(control.element, async ([file]) => change(effect(await keep(file))));
  return control;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {{multiple?: boolean, take?: (file: File) => Promise<void>, remove?: () => void, shown?: () => string}} ways
 * @returns {Control}
 */
export function fileControl(name, label, ways = {}) {
  const named = () => settings.options.getAll(name);
  const {
    multiple = false,
    take = async (/** @type {File} */ file) =>
      change({ [name]: [...new Set([...(multiple ? named() : []), await keep(file)])] }),
    remove = () => change({ [name]: null }),
    shown = () => named().join(", "),
  } = ways;
  /** @type {(files: File[]) => Promise<void>} */
  const takeAll = async (files) => {
    for (const file of multiple ? files : files.slice(0, 1)) await take(file);
  };
  const opener = button("", async () => takeAll(await askForFiles(multiple)));
  const remover = button("Remove", () => {
    opener.focus();
    remove();
  });
  const show = () => {
    opener.textContent = shown() || "Choose or drop a file…";
    opener.ariaLabel = `${label}: ${opener.textContent}`;
    remover.hidden = !shown();
  };
  const control = labelled(name, label, opener, show, remover);
  acceptDrops(control.element, takeAll);
  return control;
}

/** @type {(name: string, label: string) => Control} */
export function colorControl(name, label) {
  const swatch = make("input", {
    type: "color",
    ariaLabel: `Pick: ${label}`,
    oninput: () => change({ [name]: swatch.value }, name),
  });
  const control = textControl(name, label, {}, swatch);
  const paint = make("canvas").getContext("2d");
  const show = () => {
    control.show();
    if (!paint) return;
    paint.fillStyle = "#ffffff";
    paint.fillStyle = get(name) || optionNamed(name)?.usual || "#ffffff";
    swatch.value = /^#/.test(`${paint.fillStyle}`) ? `${paint.fillStyle}` : "#ffffff";
  };
  return { ...control, show };
}
