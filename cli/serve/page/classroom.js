// The worksheet's controls for a class.
import { group, row, showText, textControl } from "./controls.js";
import { acceptDrops, askForFiles, button, make } from "./dom.js";
import { lastOutcome } from "./preview.js";
import { change, get, keep, setAside } from "./settings.js";

/** @type {(names: string | null, pasted: string | null) => void} A number of sheets is not a number for each pupil. */
function setClass(names, pasted) {
  const isNew = Boolean(names) !== Boolean(get("names"));
  const count = isNew ? { count: null, ...setAside("class", ["count"], Boolean(names)) } : {};
  change({ ...count, names, pasted }, pasted ? "names" : "");
}

/** @type {(file: File) => Promise<void>} */
export const takeClassList = async (file) => setClass(await keep(file), null);

/** As the program has read them. */
function pupils() {
  const names = get("names") && !lastOutcome.error ? (lastOutcome.pupils ?? []) : [];
  const hasSeveralEach = Number(get("count")) > 1 || get("words") || get("multiples").includes(",");
  return names.filter((name, i) => !hasSeveralEach || name !== names[i - 1]);
}

export function namesControl() {
  const input = make("textarea", {
    ariaLabel: "Names, one a line",
    placeholder: "Paste names, one a line, or drop a class list",
    oninput: () => (input.value.trim() ? setClass("-", input.value) : setClass(null, null)),
  });
  const tally = make("p", { className: "help" });
  const list = make("ul", { className: "pupils", ariaLabel: "The pupils" });
  const hasFile = () => !["", "-"].includes(get("names"));
  const file = button("", async () =>
    hasFile() ? setClass(null, null) : takeClassList((await askForFiles(false))[0]),
  );
  const control = group(
    ["names"],
    "A sheet for each pupil",
    [row(input, file), tally, list],
    () => {
      showText(input, get("pasted"));
      input.rows = Math.min(Math.max(get("pasted").split("\n").length + 1, 3), 10);
      const names = pupils();
      tally.textContent = names.length
        ? `${names.length} ${names.length > 1 ? "pupils" : "pupil"}, as they will be printed:`
        : "";
      list.replaceChildren(...names.map((name) => make("li", { dir: "auto" }, name)));
      input.hidden = hasFile();
      file.textContent = hasFile() ? `Remove ${get("names")}` : "Class list…";
    },
  );
  acceptDrops(control.element, ([dropped]) => takeClassList(dropped));
  return control;
}

export function countControl() {
  const control = textControl("count", "How many", { placeholder: "1" });
  const [label] = control.element.children;
  const show = () => {
    control.show();
    label.textContent = get("names") ? "How many each" : "How many";
  };
  return { ...control, show };
}
