/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @type {(text: string, onclick: () => void) => HTMLButtonElement} */
export const button = (text, onclick) => make("button", { type: "button", onclick }, text);

/** @type {(name: string) => string} From an option's or a picture's name. */
export const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

/** @type {(multiple: boolean, accept?: string) => Promise<File[]>} */
export function askForFiles(multiple, accept = "") {
  const input = make("input", { type: "file", multiple, accept });
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** @type {(target: HTMLElement, take: (files: File[]) => void) => void} */
export function acceptDrops(target, take) {
  /** @type {(event: DragEvent) => void} */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    target.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  target.ondragover = target.ondragleave = target.ondrop = follow;
}
