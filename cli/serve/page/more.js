// "More": the job's rarer choices, and any other option that an address or a plan has brought.
import {
  colorControl,
  fileControl,
  linesControl,
  pictureControl,
  selectControl,
  switchControl,
  textControl,
} from "./controls.js";
import { inWords, make } from "./dom.js";
import { EXTRA_FILES } from "./orders.js";
import { optionNamed } from "./server.js";

/** @typedef {import("./controls.js").Control} Control */

/** @type {Record<string, [label: string, example?: string]>} */
const WORDS = {
  instructions: ["A line of instructions"],
  "same-maze": ["Pupils of one level get the same maze"],
  "hide-level": ["Do not show the level"],
  landscape: ["Paper on its side"],
  hidden: ["A picture that the route draws"],
  size: ["Cells across and down", "Such as 20x15"],
  cell: ["Width of a cell", "Such as 24px"],
  thickness: ["Thickness of the lines", "Such as 3px"],
  margin: ["Margin", "Such as 0 or 20px"],
  marks: ["Marks at the ends"],
  "keep-holes": ["Leave a logo’s holes empty"],
  weave: ["Ways that cross", "From 0 to 1, on squares"],
  solution: ["Draw the answer"],
  "solution-color": ["Colour of the answer"],
  scale: ["Times as many pixels, for sharp screens"],
  lang: ["Language of the printed words"],
  font: ["A font of your own"],
  "no-seed-line": ["No small print"],
  seed: ["Number or word that picks the mazes"],
  copyright: ["Copyright notice"],
  cover: ["With its cover"],
  spine: ["Spine width, from the printer’s template", "Such as 0.25in"],
  bleed: ["Scenery runs off the page"],
  "single-sided": ["A blank back to each puzzle"],
  input: ["Saved mazes"],
};

const languages = new Intl.DisplayNames("en", { type: "language" });

/** @type {(name: string) => string} */
export const labelOf = (name) => WORDS[name]?.[0] ?? inWords(name).replace("olor", "olour");

/** @type {(option: import("./server.js").Option) => Control} */
function controlFor({ name, type, value, repeats: multiple, choices }) {
  const label = labelOf(name);

  /** @type {import("./controls.js").Choice[]} */
  const listed = choices.map((choice) => [
    choice,
    (type === "language" && languages.of(choice)) || inWords(choice),
  ]);
  if (type === "flag" || EXTRA_FILES.includes(name)) return switchControl(name, label);
  if (type === "choice" || type === "language")
    return selectControl(name, label, [["", "As usual"], ...listed]);
  if (type === "path" || value === "FILE") return fileControl(name, label, { multiple });
  if (value === "PICTURE") return pictureControl(name, label, type !== "picture");
  if (type === "color") return colorControl(name, label);
  return multiple
    ? linesControl(name, label)
    : textControl(name, label, WORDS[name]?.[1] ? { placeholder: WORDS[name][1] } : {});
}

/** @type {(more: HTMLElement, names: string[], shown: Control[]) => void} Adds to both those that are not yet shown. */
export function addToMore(more, names, shown) {
  for (const name of names) {
    const option = optionNamed(name);
    if (!option || shown.some((control) => control.names.includes(name))) continue;
    const control = controlFor(option);
    more.append(control.element);
    shown.push(control);
  }
}

export function makeMore() {
  const more = make("details", { className: "more" }, make("summary", {}, "More"));
  // What is opened at the foot of the panel would otherwise be out of sight.
  more.ontoggle = () =>
    more.contains(document.activeElement?.closest("summary") ?? null) &&
    more.scrollIntoView({ block: "nearest" });
  return more;
}
