// A control for every option that the job does not show, from the option table.
import {
  colorControl,
  fileControl,
  linesControl,
  nameOrFileControl,
  pictureControl,
  selectControl,
  switchControl,
  textControl,
} from "./controls.js";
import { inWords, make } from "./dom.js";
import { EXTRA_FILES, NOT_OFFERED } from "./orders.js";
import { allOptions } from "./server.js";

/** @typedef {import("./controls.js").Control} Control */

/** @type {Record<string, string>} Where an option's name would not do. */
const LABELS = {
  cols: "Columns",
  dpi: "Dots per inch",
  lang: "Language",
  "solution-to": "Also the answers, as files",
  cover: "With a cover",
  "save-plan": "With a plan to edit",
  input: "Saved mazes",
  options: "Options from a file",
};

/** @type {(option: import("./server.js").Option) => Control} */
function controlFor({ name, type, value, help, usual, choices }) {
  const label = LABELS[name] ?? inWords(name).replace("olor", "olour");
  const repeats = help.includes("may be repeated");
  /** @type {import("./controls.js").Choice[]} */
  const listed = choices.map((choice) => [choice, choice]);
  if (type === "flag" || EXTRA_FILES.includes(name)) return switchControl(name, label);
  if (type === "choice" || type === "language")
    return selectControl(name, label, [
      ["", usual ? `As usual (${usual})` : "As usual"],
      ...listed,
    ]);
  if (type === "path") return fileControl(name, label, repeats);
  if (value?.includes("PICTURE") && !value.includes("PICTURES"))
    return pictureControl(name, label, type !== "picture");
  if (value?.includes("FILE")) return nameOrFileControl(name, label);
  if (type === "color") return colorControl(name, label);
  return repeats ? linesControl(name, label) : textControl(name, label);
}

/**
 * @param {Control[]} shown Those that the job has, to which the rest are added.
 * @param {(text: string) => string} reword
 */
export function moreOptions(shown, reword) {
  const more = make("details", { className: "more" }, make("summary", {}, "More"));
  /** @type {[HTMLElement, string][]} */
  const helps = [];
  let section = more;
  for (const option of allOptions) {
    if (option.group)
      section = more.appendChild(make("details", {}, make("summary", {}, option.group)));
    if (NOT_OFFERED.includes(option.name) || shown.some(({ names }) => names.includes(option.name)))
      continue;
    const control = controlFor(option);
    const help = make("p", { className: "help" });
    const listsChoices = option.choices.length > 0 && option.help.startsWith("Or ");
    const listed = option.choices.join(", ");
    helps.push([
      help,
      listsChoices
        ? `One of ${listed}. ${option.help}`
        : option.value === "LIST"
          ? `${option.help}: ${listed}`
          : option.help,
    ]);
    control.note.before(help);
    section.append(control.element);
    shown.push(control);
  }
  // What is opened at the foot of the panel would otherwise be out of sight.
  more.onclick = ({ target }) => {
    if (target instanceof HTMLElement && target.tagName === "SUMMARY")
      setTimeout(() => target.parentElement?.scrollIntoView({ block: "nearest" }));
  };
  for (const [element, text] of helps) element.textContent = `${reword(text)}.`;
  return more;
}
