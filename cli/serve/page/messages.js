// The library's errors and warnings name options. Here they stand beside the control, in its words.
import { button, find } from "./dom.js";
import { get, settings } from "./settings.js";

/** @typedef {import("./controls.js").Control} Control */

const notice = find("#notice", HTMLElement);
const OPTION = /--([a-z][a-z-]*[a-z])/g;

/** @type {(controls: Control[], name: string) => Control | undefined} */
const controlOf = (controls, name) => controls.find(({ names }) => names.includes(name));

/** @type {(controls: Control[], text: string) => string} */
export function reword(controls, text) {
  const plain = text
    .replace(/^--[a-z-]+: |^(-|standard input): /, "")
    .replace(/^cannot read (.*): No such file.*/, "$1 is not here: choose it again")
    .replace(/ \(-o [\w.]+\)/g, "")
    .replace(/^--press (\w+)/, "The printer")
    .replace(OPTION, (_, name) => `“${controlOf(controls, name)?.label ?? name}”`)
    .trim();
  return /^\S*\.\w/.test(plain) ? plain : plain.charAt(0).toUpperCase() + plain.slice(1);
}

/** @type {(controls: Control[], text: string) => Control | undefined} The one whose file it names, or else the likeliest to mend it. */
function culprit(controls, text) {
  const [fileOption] =
    [...settings.options].find(([, value]) =>
      value === "-"
        ? /^(-|standard input)[: ]/.test(text)
        : /\.[a-z]/i.test(value) && text.includes(value),
    ) ?? [];
  const named = [...text.matchAll(OPTION)].map((match) => match[1]);
  const advised = [...text.slice(text.indexOf(": ") + 1).matchAll(OPTION)].map((match) => match[1]);
  const likely = /^--[a-z-]+(:| has no effect)/.test(text)
    ? named
    : [...advised.filter(get), ...named.filter(get), ...named];
  const name =
    /^--/.test(text) || !fileOption
      ? / suits age /.test(text)
        ? "age"
        : /^--press \w+ publishes/.test(text)
          ? "spine"
          : likely[0]
      : fileOption;
  return controlOf(controls, name);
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

/** @type {(controls: Control[], outcome: {error?: string, warnings: string[]}) => void} */
export function showMessages(controls, { error, warnings }) {
  for (const { note, element } of controls) {
    note.textContent = "";
    element.classList.remove("wrong");
  }
  notice.replaceChildren();
  notice.className = error ? "wrong" : "";
  for (const text of error ? [error] : warnings) {
    const control = culprit(controls, text);
    const sentence = `${reword(controls, text).replace(/\.$/, "")}${text.endsWith("?") ? "" : "."} `;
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
