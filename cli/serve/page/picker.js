// The dialog in which a shape or a picture is chosen.

import { askForFiles, find, inWords, make } from "./dom.js";
import { listed, optionNamed, pictures } from "./server.js";
import { keep } from "./settings.js";

const PICTURE_FILES = ".png,.jpg,.jpeg,.svg";
export const PLAIN_SHAPES = optionNamed("shape")?.choices.slice(1) ?? [];

/** @type {(name: string, isShape: boolean) => string} Empty for one that is not built in. */
export function thumbnail(name, isShape) {
  if (isShape && (PLAIN_SHAPES.includes(name) || pictures.some((picture) => picture.name === name)))
    return `/maze.svg?shape=${name}&grid=organic&size=11&seed=1&marks=none&closed&margin=6&thickness=3`;
  return pictures.some((picture) => picture.name === name) ? `/pictures/${name}.svg?art=color` : "";
}

const dialog = find("#picker", HTMLDialogElement);
const search = find("#picker input", HTMLInputElement);
const list = find("#picker ul", HTMLUListElement);

/** @type {(name: string) => void} */
let take = () => {};
let picksShape = false;

/** @type {(name: string) => void} */
function choose(name) {
  dialog.close();
  take(name);
}

/** @type {(entry: {name: string, words: string}, isShape: boolean) => HTMLLIElement} */
function tileFor({ name, words }, isShape) {
  const picture = name
    ? make("img", { loading: "lazy", alt: "", src: thumbnail(name, isShape) })
    : make("i");
  const item = make(
    "li",
    {},
    make(
      "button",
      { type: "button", className: "tile", onclick: () => choose(name) },
      picture,
      name ? inWords(name) : "None",
    ),
  );
  item.dataset.name = name;
  item.dataset.words = words.replaceAll("-", " ");
  return item;
}

/** @type {Map<boolean, HTMLLIElement[]>} Kept, so that their thumbnails are made only once. */
const tiles = new Map();

/** @type {(isShape: boolean) => HTMLLIElement[]} */
function tilesOf(isShape) {
  const plain = isShape ? PLAIN_SHAPES.map((name) => ({ name, words: `${name} plain` })) : [];
  const named = pictures.filter(
    (picture) => !isShape || (picture.isShape && !PLAIN_SHAPES.includes(picture.name)),
  );
  const made =
    tiles.get(isShape) ??
    [{ name: "", words: "none" }, ...plain, ...named].map((entry) => tileFor(entry, isShape));
  tiles.set(isShape, made);
  return made;
}

function filter() {
  const word = search.value
    .trim()
    .toLowerCase()
    .replace(/(?<=...)s$/, "");
  const items = tilesOf(picksShape);
  for (const item of items) item.hidden = !` ${item.dataset.words}`.includes(` ${word}`);
  showTiles(items);
  find("#picker-empty", HTMLElement).textContent = "";
  searching = word
    ? searchFurther(
        search.value,
        items.filter((item) => !item.hidden),
      )
    : Promise.resolve();
}

let searching = Promise.resolve();

const typedName = () => search.value.trim().toLowerCase().replace(/\s+/g, "-");

/** @type {(items: HTMLLIElement[]) => void} The one of that very name comes first, for Enter to take. */
function showTiles(items) {
  const exact = items.filter((item) => item.dataset.name === typedName());
  list.replaceChildren(...new Set([...exact, ...items]));
}

/** @type {(typed: string, shown: HTMLLIElement[]) => Promise<void>} The program knows everyday words, and more pictures. */
async function searchFurther(typed, shown) {
  const known = /^[\w-]{2,40}$/.test(typedName())
    ? await listed(`/pictures/${typedName()}.txt`)
    : [];
  const found = known.filter(
    ({ name, isShape }) =>
      (!picksShape || isShape) && !shown.some((item) => item.dataset.name === name),
  );
  if (search.value !== typed) return;
  pictures.push(...found.filter(({ name }) => !thumbnail(name, false)));
  if (found.length) showTiles([...shown, ...found.map((entry) => tileFor(entry, picksShape))]);
  else if (!shown.length)
    find("#picker-empty", HTMLElement).textContent =
      "Nothing has that name. Try another word, or use a picture of your own.";
}

/** @type {(title: string, isShape: boolean, onChoice: (name: string) => void) => void} */
export function pick(title, isShape, onChoice) {
  take = onChoice;
  find("#picker-title", HTMLElement).textContent = title;
  picksShape = isShape;
  search.value = "";
  filter();
  dialog.showModal();
}

search.oninput = filter;
search.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  await searching;
  /** @type {HTMLElement | null} */ (list.querySelector("li:not([hidden]) button"))?.click();
});
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
find("#picker-close", HTMLElement).onclick = () => dialog.close();
find("#picker-file", HTMLElement).onclick = async () =>
  choose(await keep((await askForFiles(false, PICTURE_FILES))[0]));
