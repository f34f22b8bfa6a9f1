// What a worksheet teaches along its route. Only one kind fits a maze, so they are one choice.
import { LESSON_OPTIONS } from "./choices.js";
import { group, row, showChoices, showText } from "./controls.js";
import { acceptDrops, askForFiles, button, make } from "./dom.js";
import { change, get, keep, setAside, WORD_LIST } from "./settings.js";

/** @type {import("./controls.js").Choice[]} */
const LESSONS = [
  ["", "Nothing"],
  ["spell", "Spelling words"],
  ["multiples", "Counting in steps"],
  ["plus", "Adding"],
  ["minus", "Taking away"],
  ["times", "Times tables"],
  ["divide", "Dividing"],
  ["bonds", "Number bonds"],
  ["count", "Counting pictures"],
  ["fractions", "Fractions"],
  ["decimals", "Decimals"],
  ["own", "My own questions"],
];
const WITH_TABLES = ["multiples", "times", "divide"];
const QUIZ_EXAMPLE =
  "question,answer,wrong,wrong\nA baby frog?,tadpole,cub,calf\nA baby cow?,calf,foal,kid\n";
const NONE = Object.fromEntries(LESSON_OPTIONS.map((name) => [name, null]));

/** @type {(kind: string, text: string) => import("./settings.js").Changes} */
function lesson(kind, text) {
  const words = text
    .split(/[\n,]/)
    .map((word) => word.trim())
    .filter(Boolean);
  if (kind === "spell")
    return {
      ...NONE,
      spell: words.length > 1 ? WORD_LIST : (words[0] ?? null),
      words: words.length > 1 ? words.join("\n") : null,
    };
  if (kind === "multiples") return { ...NONE, multiples: text };
  return { ...NONE, quiz: kind === "own" ? text : [kind, text.trim()].filter(Boolean).join(":") };
}

/** @type {() => [kind: string, text: string]} */
function current() {
  const [kind, text = ""] = get("quiz").split(":");
  if (get("spell")) return ["spell", get("words") || get("spell")];
  if (get("multiples")) return ["multiples", get("multiples")];
  return LESSONS.some(([name]) => name === kind) ? [kind, text] : ["own", get("quiz")];
}

export function lessonControl() {
  /** @type {Record<string, string>} What was last given for each kind. */
  const given = { spell: "butterfly", multiples: "3" };
  const kind = make("select", { ariaLabel: "Lesson" });
  const words = make("textarea", {
    ariaLabel: "Words, one a line",
    placeholder: "One a line: each gets a sheet",
    rows: 4,
  });
  const limit = make("input", { ariaLabel: "Up to", placeholder: "Up to" });
  const tables = Array.from({ length: 11 }, (_, i) =>
    make("input", { type: "checkbox", value: `${i + 2}` }),
  );
  const tableList = make(
    "div",
    { className: "tables" },
    ...tables.map((box) => make("label", { className: "toggle" }, box, box.value)),
  );
  const example = make(
    "p",
    { className: "help" },
    "A spreadsheet saved as CSV, like this:",
    make("code", {}, QUIZ_EXAMPLE),
  );
  /** @type {(text: string, typedIn?: string) => void} */
  const give = (text, typedIn) => {
    given[kind.value] = text;
    const hasQuiz = !["", "spell", "multiples"].includes(kind.value);
    change(
      {
        ...setAside("lesson", ["puzzle"], Boolean(kind.value)),
        ...(get("grid") === "boxes" && !hasQuiz
          ? { ...setAside("boxes", [], false), grid: null }
          : {}),
        ...lesson(kind.value, text),
      },
      typedIn,
    );
  };
  /** @type {(files: File[]) => Promise<void>} */
  const take = async ([file]) => {
    kind.value = kind.value === "spell" ? "spell" : "own";
    give(await keep(file));
  };
  const file = button("", async () => take(await askForFiles(false)));
  kind.onchange = () => give(given[kind.value] ?? "");
  words.oninput = () => give(words.value, "lesson");
  limit.oninput = () => give(limit.value, "lesson");
  tableList.onchange = () => give(tables.flatMap((box) => (box.checked ? box.value : [])).join());
  const parts = [row(kind, limit, file), row(words), tableList, example];
  const control = group(["spell", "multiples", "quiz"], "Lesson", parts, () => {
    const [own, text] = current();
    // A kind whose words, table or file are still to come stays chosen.
    const isAwaited =
      given[kind.value] !== undefined && !get("puzzle") && !given[kind.value].trim();
    showChoices(kind, LESSONS, own || (isAwaited ? kind.value : ""));
    words.hidden = kind.value !== "spell";
    tableList.hidden = !WITH_TABLES.includes(kind.value);
    example.hidden = file.hidden = kind.value !== "own";
    limit.hidden = !kind.value || !words.hidden || !tableList.hidden || !file.hidden;
    if (!words.hidden && document.activeElement !== words) showText(words, text);
    showText(limit, limit.hidden ? "" : text);
    for (const box of tables) box.checked = text.split(",").includes(box.value);
    file.textContent = get("quiz") || "Choose a file…";
  });
  acceptDrops(control.element, take);
  return control;
}
