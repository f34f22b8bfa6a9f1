// The library's errors and warnings name options. Here they stand beside the control, in its words.
import { GRID_WORDS } from "./choices.js";
import { button, find } from "./dom.js";
import { labelOf } from "./more.js";
import { filesInUse, get, isInPlan, settings, WORD_LIST } from "./settings.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./server.js").Fault} Fault */

const notice = find("#notice", HTMLElement);
const OPTION = /--([a-z][a-z-]*[a-z])/g;

/** @type {Control[]} Those of the job that is shown. */
export const controls = [];

/** @type {(name: string) => Control | undefined} */
const controlOf = (name) => controls.find(({ names }) => names.includes(name));

/** @type {(text: string) => string} With the page's words for the options' names and values. */
function reword(text) {
  const plain = text
    .replace(
      /(?:--grid (\w+)|(?<![\w'.-])(polar|organic|hex)(?![\w'-]|\.\w))/g,
      (all, named, bare) => (GRID_WORDS[named ?? bare] ? `“${GRID_WORDS[named ?? bare]}”` : all),
    )
    .replace(OPTION, (_, name) => `“${controlOf(name)?.label ?? labelOf(name)}”`);
  return /^\S*\.\w/.test(plain) ? plain : plain.charAt(0).toUpperCase() + plain.slice(1);
}

/** @type {(fault: Fault) => string | undefined} The option that names its file. */
const optionOfFile = ({ file }) =>
  [...settings.options].find(([, value]) => file && value === file)?.[0];

/** @type {(fault: Fault) => string} Without the option or the pasted list that it stands beside. */
function sentenceFor(fault) {
  const { sentence, option, file } = fault;
  if (optionOfFile(fault) && !filesInUse().some(({ name }) => name === file))
    return `${file} is not here: choose it again`;
  const missing = sentence.match(/cannot read (.+): No such file/)?.[1];
  if (missing && isInPlan(missing)) return `${missing} is not here: drop it on the page`;
  const place = [`--${option}: `, "-: ", `${WORD_LIST}: `].find((words) =>
    sentence.startsWith(words),
  );
  return sentence.slice(place?.length ?? 0).trim();
}

/** @type {(control: Control) => void} */
function reveal({ element }) {
  for (
    let within = element.closest("details");
    within;
    within = within.parentElement?.closest("details") ?? null
  )
    within.open = true;
  element.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null} */ (
    element.querySelector("input, select, textarea, button")
  )?.focus({ preventScroll: true });
}

/** Goes to the control that is wrong, if one is. */
export function revealError() {
  const wrong = controls.find(({ element }) => element.matches(".wrong"));
  if (wrong) reveal(wrong);
}

/** @type {(fault: Fault) => boolean} Not which of the system's fonts stood in, or that a sheet has no pictures to colour. */
const isWorthSaying = ({ option }) =>
  option !== "art" && (option !== "font" || Boolean(get("font")));

/** @type {(outcome: {error?: Fault, warnings: Fault[]}, consequence?: string) => void} */
export function showMessages({ error, warnings }, consequence = "The preview is as it was. ") {
  for (const { note, element } of controls) {
    note.textContent = "";
    element.classList.remove("wrong");
  }
  notice.replaceChildren();
  notice.className = error ? "wrong" : "";
  const distinct = new Map(warnings.filter(isWorthSaying).map((fault) => [fault.sentence, fault]));
  for (const fault of error ? [error] : distinct.values()) {
    const control = controlOf(optionOfFile(fault) ?? fault.option ?? "");
    const words = reword(sentenceFor(fault));
    const sentence = /[.?]$/.test(words) ? `${words} ` : `${words}. `;
    control?.note.append(sentence);
    control?.element.classList.toggle("wrong", Boolean(error));
    if (error && control?.element.contains(document.activeElement))
      control.note.scrollIntoView({ block: "nearest" });
    if (notice.hasChildNodes() && control) continue;
    if (control)
      notice.append(
        error ? consequence : "",
        button(`Check “${control.label}”`, () => reveal(control)),
        " ",
      );
    else notice.append(sentence);
  }
}
