// The web picture's controls: its size, and a photograph or logo.
import {
  fileControl,
  group,
  row,
  showChoices,
  showText,
  switchControl,
  tilesControl,
} from "./controls.js";
import { make } from "./dom.js";
import { change, get, keep, setAside, settings } from "./settings.js";

/** @typedef {import("./controls.js").Choice} Choice */
/** @typedef {import("./settings.js").Changes} Changes */

/**
 * A wide or tall picture is filled with cells, unless something else gives the maze its form. This
 * goes by the outcome alone, so the order of the choices does not matter.
 * @type {(changes: Changes) => Changes}
 */
export function filled(changes) {
  /** @type {(name: string) => unknown} */
  const after = (name) => (name in changes ? changes[name] : get(name));
  const isOblong = after("width") && after("height") && after("width") !== after("height");
  if (isOblong && !after("shape") && !after("photo"))
    return { ...changes, size: "fit", cell: get("cell") || "40" };
  return get("size") === "fit" ? { ...changes, size: null, cell: null } : changes;
}

export function pictureSizeControl() {
  /** @type {Choice[]} */
  const sizes = [
    ["800x800", "Square, 800 × 800"],
    ["1200x630", "Social card, 1200 × 630"],
    ["1080x1350", "Portrait, 1080 × 1350"],
    ["1920x1080", "Screen, 1920 × 1080"],
    ["x", "As the maze needs"],
  ];
  const select = make("select", { ariaLabel: "Picture size" });
  const [width, height] = ["Width", "Height"].map((ariaLabel) =>
    make("input", { ariaLabel, placeholder: ariaLabel, size: 4, inputMode: "numeric" }),
  );
  select.onchange = () => {
    const [across, down] = select.value.split("x");
    change(filled({ width: across, height: down }));
  };
  width.oninput = height.oninput = () =>
    change(filled({ width: width.value, height: height.value }), "width");
  return group(["width", "height"], "Picture size", [row(select, width, height)], () => {
    showChoices(select, sizes, `${get("width")}x${get("height")}`);
    showText(width, get("width"));
    showText(height, get("height"));
  });
}

const ownPicture = () => get("photo") || (get("shape").includes(".") ? get("shape") : "");

/** @type {(use: string, name: string) => Changes} `use` is empty for no picture. */
function useAs(use, name) {
  const isPhoto = use.startsWith("photo");
  const inTheWay = ["heatmap", "difficulty", "age", "scenery", "style", "seamless", "puzzle"];
  // The grid that the picture brought must not keep the user's own from coming back.
  if (!use && get("grid") === "organic") settings.options.delete("grid");
  return filled({
    ...setAside("picture", ownPicture() ? inTheWay : [...inTheWay, "grid"], Boolean(use)),
    ...(use ? { grid: isPhoto ? null : "organic" } : {}),
    smooth: null,
    photo: isPhoto ? name : null,
    shape: use && !isPhoto ? name : null,
    tint: use.endsWith("tinted") ? "yes" : null,
  });
}

/** @type {(file: File) => Promise<boolean>} A logo is mostly of a few flat colours, or clear. */
async function isLogo(file) {
  const SIDE = 48;
  const bitmap = await createImageBitmap(file).catch(() => null); // as for an SVG
  const paint = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
  if (!bitmap || !paint) return true;
  paint.imageSmoothingEnabled = false;
  paint.drawImage(bitmap, 0, 0, SIDE, SIDE);
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const pixel of new Uint32Array(paint.getImageData(0, 0, SIDE, SIDE).data.buffer))
    counts.set(pixel & 0xfcfcfcfc, (counts.get(pixel & 0xfcfcfcfc) ?? 0) + 1);
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, 6);
  return commonest.reduce((sum, count) => sum + count) > 0.7 * SIDE * SIDE;
}

/** @type {(file: File) => Promise<void>} */
export const takePicture = async (file) =>
  change(useAs((await isLogo(file)) ? "logo-tinted" : "photo-tinted", await keep(file)));

export function ownPictureControl() {
  const chooser = fileControl("photo", "Your photograph or logo", {
    take: takePicture,
    remove: () => change(useAs("", "")),
    shown: ownPicture,
  });
  /** @type {Choice[]} */
  const uses = [
    ["photo-tinted", "Photograph in colour", "/pictures/frame-with-picture.svg?art=color"],
    ["photo", "Photograph in ink", "/pictures/frame-with-picture.svg?art=line"],
    [
      "logo-tinted",
      "Logo in its colours",
      "/maze.svg?shape=rex&tint&grid=organic&size=9&seed=1&marks=none",
    ],
    ["logo", "Outline alone", "/maze.svg?shape=rex&grid=organic&size=9&seed=1&marks=none"],
  ];
  const tiles = tilesControl("tint", "Use it as", uses, (use) => useAs(use, ownPicture()));
  const show = () => {
    tiles.element.hidden = !ownPicture();
    const use = `${get("photo") ? "photo" : "logo"}${get("tint") ? "-tinted" : ""}`;
    for (const input of tiles.element.querySelectorAll("input"))
      input.checked = input.value === use;
  };
  return [[chooser], [{ ...tiles, show }]];
}

/** A tile has no ends, level or outline. */
export const tileControl = () =>
  switchControl("seamless", "Repeats, as a background", (isOn) => ({
    ...setAside(
      "tile",
      [
        "difficulty",
        "age",
        "heatmap",
        "shape",
        "smooth",
        "photo",
        "tint",
        "scenery",
        "puzzle",
        "caption",
        "start-picture",
        "finish-picture",
        "solution-to",
        "width",
        "height",
        "size",
        "cell",
        ...(isOn && ["square", "hex"].includes(get("grid")) ? [] : ["grid"]),
      ],
      isOn,
    ),
    seamless: isOn ? "yes" : null,
  }));
