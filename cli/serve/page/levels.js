// How hard: an age or a level, and for a book a range of them.
import { group, row, showChoices } from "./controls.js";
import { make } from "./dom.js";
import { change, get } from "./settings.js";

/** @typedef {import("./controls.js").Control} Control */
/** @typedef {import("./controls.js").Choice} Choice */

/** @type {(first: number, last: number) => Choice[]} */
const counting = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, i) => [`${first + i}`, `${first + i}`]);

/** @type {(isRange: boolean) => Control} */
export function levelControl(isRange) {
  const [kind, from, to] = ["By", "From", "To"].map((ariaLabel) => make("select", { ariaLabel }));
  from.ariaLabel = isRange ? "From" : "Age or level";
  const dash = make("span", {}, "to");
  /** @type {(value: string) => void} */
  const set = (value) =>
    change({ age: null, difficulty: null, ...(kind.value ? { [kind.value]: value } : {}) });
  kind.onchange = () =>
    set(kind.value === "age" ? (isRange ? "4..8" : "7") : isRange ? "1..10" : "5");
  from.onchange = () =>
    set(
      isRange && Number(to.value) > Number(from.value) ? `${from.value}..${to.value}` : from.value,
    );
  to.onchange = () =>
    set(Number(to.value) > Number(from.value) ? `${from.value}..${to.value}` : to.value);
  return group(["age", "difficulty"], "How hard", [row(kind, from, dash, to)], () => {
    const name = ["age", "difficulty"].find(get) ?? "";
    const [first, last = first] = get(name).split("..");
    const steps = name === "age" ? counting(2, 16) : counting(1, 10);
    showChoices(
      kind,
      [
        ["age", "For age"],
        ["difficulty", "Level, 1 to 10"],
        ["", "Leave it open"],
      ],
      name,
    );
    showChoices(from, steps, first);
    showChoices(to, steps, last);
    from.hidden = !name;
    dash.hidden = to.hidden = !name || !isRange;
  });
}
