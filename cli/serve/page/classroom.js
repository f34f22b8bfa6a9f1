// The worksheet's controls for a class.
import { group, row, showChoices, showText, textControl } from "./controls.js";
import { acceptDrops, askForFiles, button, make } from "./dom.js";
import { change, get, keep } from "./settings.js";

export function namesControl() {
  /** @type {(files: File[]) => Promise<void>} */
  const take = async ([file]) => change({ names: await keep(file), pasted: null, count: null });
  const input = make("textarea", {
    ariaLabel: "Names, one a line",
    placeholder: "Paste names, one a line",
    oninput: () =>
      change(
        {
          names: input.value.trim() ? "-" : null,
          pasted: input.value.trim() ? input.value : null,
          count: null,
        },
        "names",
      ),
  });
  const tally = make("p", { className: "help" });
  const hasFile = () => !["", "-"].includes(get("names"));
  const file = button("", async () =>
    hasFile() ? change({ names: null }) : take(await askForFiles(false)),
  );
  const control = group(["names"], "A sheet for each pupil", [row(input, file), tally], () => {
    showText(input, get("pasted"));
    const lines = get("pasted").split("\n");
    const pupils = lines.filter((line) => line.trim()).length;
    input.rows = Math.min(Math.max(lines.length + 1, 3), 10);
    tally.textContent = pupils > 1 ? `${pupils} pupils` : "";
    input.hidden = hasFile();
    file.textContent = hasFile() ? `Remove ${get("names")}` : "Class list…";
  });
  acceptDrops(control.element, take);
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

/** @type {import("./controls.js").Choice[]} Each is an option, and the value that it begins with. */
const LESSONS = [
  ["", "Nothing"],
  ["spell=butterfly", "A word to spell"],
  ["multiples=3", "A times table"],
  ["quiz=plus", "Adding"],
  ["quiz=minus", "Taking away"],
  ["quiz=times", "Multiplying"],
  ["quiz=divide", "Dividing"],
  ["quiz=bonds", "Number bonds"],
  ["quiz=count", "Counting pictures"],
  ["quiz=fractions", "Fractions"],
  ["quiz=decimals", "Decimals"],
  ["quiz=", "My own questions"],
  ["puzzle=collect", "Things to collect"],
  ["puzzle=avoid", "Things to avoid"],
  ["puzzle=keys", "Keys and doors"],
  ["puzzle=choose", "Three starts"],
  ["puzzle=trace", "Dots to trace"],
];

/** Only one kind fits a maze, so they are one choice. */
export function lessonControl() {
  const names = ["spell", "multiples", "quiz", "puzzle"];
  const none = Object.fromEntries(names.map((name) => [name, null]));
  const kind = make("select", { ariaLabel: "Along the route" });
  const input = make("input");
  const chosen = () => kind.value.split("=");
  /** @type {(files: File[]) => Promise<void>} */
  const take = async ([file]) => change({ ...none, quiz: await keep(file) });
  const file = button("", async () => take(await askForFiles(false)));
  const isSum = () => chosen()[0] === "quiz" && Boolean(chosen()[1]);
  kind.onchange = () =>
    change({
      ...none,
      ...(kind.value ? { [chosen()[0]]: chosen()[1] } : {}),
      ...(kind.value === "puzzle=trace" ? { shape: null, smooth: null, grid: null } : {}),
      ...(get("grid") === "boxes" && chosen()[0] !== "quiz" ? { grid: null } : {}),
    });
  input.oninput = () => {
    const sums = [chosen()[1], input.value.trim()].filter(Boolean).join(":");
    change({ [chosen()[0]]: isSum() ? sums : input.value }, "lesson");
  };
  const control = group(names, "Along the route", [row(kind, input, file)], () => {
    const name = names.find(get);
    const listed = LESSONS.map(([value]) => value).filter((value) => value.startsWith(`${name}=`));
    // A kind whose word or file is still to come stays chosen.
    const isAwaited = document.activeElement === input || kind.value === "quiz=";
    const [first, numbers = ""] = get(name ?? "").split(":");
    const own = listed.find((value) => value === `${name}=${first}`) ?? listed.at(-1);
    showChoices(kind, LESSONS, own ?? (isAwaited ? kind.value : ""));
    input.hidden = !isSum() && ["", "quiz", "puzzle"].includes(chosen()[0]);
    input.placeholder = !isSum() ? "" : /times|divide/.test(kind.value) ? "Tables" : "Up to";
    input.ariaLabel = input.placeholder || (chosen()[0] === "spell" ? "The word" : "Count by");
    showText(input, isSum() ? numbers : get(chosen()[0]));
    file.hidden = kind.value !== "quiz=";
    file.textContent = get("quiz") || "Choose a CSV…";
  });
  acceptDrops(control.element, take);
  return control;
}
