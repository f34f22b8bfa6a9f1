// The library's errors and warnings name options. Here they stand beside the control, in its words.
import { button, find } from "./dom.js";
import { filesInUse, settings } from "./settings.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./server.js").Fault} Fault */

const notice = find("#notice", HTMLElement);
const OPTION = /--([a-z][a-z-]*[a-z])/g;

/** @type {(controls: Control[], name: string) => Control | undefined} */
const controlOf = (controls, name) => controls.find(({ names }) => names.includes(name));

/** @type {(controls: Control[], text: string) => string} With the controls' labels for the options' names. */
export function reword(controls, text) {
  const plain = text.replace(OPTION, (_, name) => `“${controlOf(controls, name)?.label ?? name}”`);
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
  const place = [`--${option}: `, "-: "].find((words) => sentence.startsWith(words));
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

/** @type {(controls: Control[], outcome: {error?: Fault, warnings: Fault[]}) => void} */
export function showMessages(controls, { error, warnings }) {
  for (const { note, element } of controls) {
    note.textContent = "";
    element.classList.remove("wrong");
  }
  notice.replaceChildren();
  notice.className = error ? "wrong" : "";
  for (const fault of error ? [error] : warnings) {
    const control = controlOf(controls, optionOfFile(fault) ?? fault.option ?? "");
    const words = reword(controls, sentenceFor(fault));
    const sentence = /[.?]$/.test(words) ? `${words} ` : `${words}. `;
    control?.note.append(sentence);
    control?.element.classList.toggle("wrong", Boolean(error));
    if (error && control?.element.contains(document.activeElement))
      control.note.scrollIntoView({ block: "nearest" });
    if (notice.hasChildNodes() && control) continue;
    if (control)
      notice.append(
        error ? "The preview is as it was. " : "",
        button(`Check “${control.label}”`, () => reveal(control)),
        " ",
      );
    else notice.append(sentence);
  }
}
