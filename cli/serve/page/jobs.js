// The three jobs: how each begins, and the few choices that it shows.

import { countControl, lessonControl, namesControl } from "./classroom.js";
import {
  colorControl,
  fileControl,
  group,
  pictureControl,
  row,
  selectControl,
  showChoices,
  showText,
  switchControl,
  textControl,
  tilesControl,
} from "./controls.js";
import { inWords, make } from "./dom.js";
import { PLAIN_SHAPES } from "./picker.js";
import { optionNamed } from "./server.js";
import { change, get } from "./settings.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./controls.js").Choice} Choice
 * @typedef {{name: string, options: Record<string, string>, rows: () => Control[][]}} Job
 */

/** @type {(name: string) => string[]} */
const choicesOf = (name) => optionNamed(name)?.choices ?? [];

/** @type {(first: number, last: number) => Choice[]} */
const counting = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, i) => [`${first + i}`, `${first + i}`]);

/** @type {(isRange: boolean) => Control} */
function levelControl(isRange) {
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

/** @type {Record<string, string>} */
const THEME_PICTURES = {
  animals: "fox-cub",
  dinosaurs: "rex",
  unicorns: "unicorn-foal",
  ocean: "little-whale",
  farm: "calf",
  space: "spaceship",
  vehicles: "ladder-truck",
  fantasy: "little-dragon",
  halloween: "spook",
  christmas: "father-frost",
  easter: "egg-basket",
  first: "duckling",
};

/** A theme brings shapes and pictures of its own, which any that are set would hide. */
function themeControl() {
  /** @type {Choice[]} */
  const themes = choicesOf("theme").map((name) => [
    name,
    inWords(name),
    THEME_PICTURES[name]
      ? `/pictures/${THEME_PICTURES[name]}.svg?stock=color`
      : "/maze.svg?grid=polar&size=3&seed=2&marks=none&margin=4&thickness=4",
  ]);
  const brought = ["shape", "smooth", "grid", "start-picture", "finish-picture"];
  /** @type {import("./settings.js").Changes} What was chosen before any theme was. */
  let before = {};
  return tilesControl("theme", "Theme", [["", "None"], ...themes], (theme) => {
    if (!get("theme"))
      before = Object.fromEntries([...brought, "age"].map((name) => [name, get(name)]));
    return {
      theme,
      ...Object.fromEntries(brought.map((name) => [name, theme ? null : (before[name] ?? null)])),
      ...(theme === "classic"
        ? { age: null }
        : get("age") || get("difficulty")
          ? {}
          : { age: before.age ?? null }),
    };
  });
}

/** @type {(shape: string, grid: string) => import("./settings.js").Changes} */
const outline = (shape, grid) => ({
  shape,
  grid,
  smooth: PLAIN_SHAPES.includes(shape) && ["", "square", "hex"].includes(grid) ? "yes" : null,
});

const shapeControl = () =>
  pictureControl("shape", "Shape", true, (shape) =>
    outline(shape, shape && ["polar", "boxes"].includes(get("grid")) ? "" : get("grid")),
  );

function gridControl() {
  /** @type {Record<string, string>} */
  const words = {
    square: "Squares",
    hex: "Hexagons",
    triangle: "Triangles",
    polar: "Rings",
    octagon: "Octagons",
    organic: "Flowing",
    roads: "Roads",
  };
  /** @type {Record<string, string>} */
  const sizes = { polar: "2", triangle: "9x5", roads: "5" };
  /** @type {Choice[]} */
  const grids = choicesOf("grid").map((name) => [
    name,
    words[name] ?? inWords(name),
    name === "boxes"
      ? "/maze.svg?grid=boxes&size=2x3&seed=1&marks=none&margin=4&quiz=plus:9"
      : `/maze.svg?grid=${name}&size=${sizes[name] ?? 5}&seed=1&marks=none&margin=4&thickness=3&cell=20`,
  ]);
  const control = tilesControl("grid", "Cells", grids, (grid) => ({
    ...outline(["polar", "boxes"].includes(grid) ? "" : get("shape"), grid),
    ...(grid === "boxes" && !get("quiz")
      ? { quiz: "plus", spell: null, multiples: null, puzzle: null }
      : {}),
  }));
  const show = () => {
    control.show();
    const [first] = control.element.querySelectorAll("input");
    first.checked ||= !get("grid") && !get("theme") && !get("scenery");
  };
  return { ...control, show };
}

/** A first scenery starts from roads in colour, which any shape or grid that is set would prevent. */
function sceneryControl() {
  /** @type {Choice[]} */
  const sceneries = choicesOf("scenery").map((name) => [
    name,
    inWords(name),
    `/maze.png?scenery=${name}&size=5&seed=2&marks=none&width=128&height=128`,
  ]);
  const inTheWay = [
    "shape",
    "smooth",
    "style",
    "heatmap",
    "color",
    "start-picture",
    "finish-picture",
  ];
  return tilesControl("scenery", "Scenery", [["", "None"], ...sceneries], (scenery) =>
    scenery && !get("scenery")
      ? {
          ...Object.fromEntries(inTheWay.map((name) => [name, null])),
          scenery,
          grid: "roads",
          art: get("art") || "color",
        }
      : { scenery },
  );
}

const artControl = () =>
  selectControl("art", "Pictures", [
    ["", "Line drawings"],
    ["color", "In colour"],
  ]);

const pictureControls = () => [
  shapeControl(),
  pictureControl("start-picture", "At the start", false),
  pictureControl("finish-picture", "At the finish", false),
];

function pictureSizeControl() {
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
  /** @type {(across: string, down: string, typedIn?: string) => void} A wide or tall picture is filled with cells. */
  const set = (across, down, typedIn) => {
    const fills = across && down && across !== down && !get("shape");
    change(
      {
        width: across,
        height: down,
        ...(fills
          ? { size: "fit", cell: get("cell") || "40" }
          : get("size") === "fit"
            ? { size: null, cell: null }
            : {}),
      },
      typedIn,
    );
  };
  select.onchange = () => set(select.value.split("x")[0], select.value.split("x")[1]);
  width.oninput = height.oninput = () => set(width.value, height.value, "width");
  return group(["width", "height"], "Picture size", [row(select, width, height)], () => {
    showChoices(select, sizes, `${get("width")}x${get("height")}`);
    showText(width, get("width"));
    showText(height, get("height"));
  });
}

/** @type {(style: string) => string} */
const stylePicture = (style) =>
  `/maze.svg?style=${style}&size=4&seed=1&rounded&marks=none&margin=4`;

const usesLetter = /-(US|CA|MX|PH)\b/.test(navigator.language);

/** @type {Record<string, Job>} */
export const JOBS = {
  sheet: {
    name: "Worksheet",
    options: {
      age: "8",
      shape: "rabbit",
      grid: "organic",
      "start-picture": "bunny",
      "finish-picture": "carrot",
      paper: usesLetter ? "letter" : "a4",
      "name-date": "yes",
    },
    rows: () => [
      [levelControl(false)],
      pictureControls(),
      [gridControl()],
      [sceneryControl()],
      [artControl()],
      [themeControl()],
      [lessonControl()],
      [
        textControl("title", "Title"),
        selectControl("paper", "Paper", [
          ["a4", "A4"],
          ["letter", "US Letter"],
          ["a5", "A5"],
          ["a3", "A3"],
          ["legal", "US Legal"],
        ]),
      ],
      [
        countControl(),
        selectControl("answers", "Answer key", [
          ["", "None"],
          ["1", "1 a page"],
          ["4", "4 a page"],
          ["9", "9 a page"],
        ]),
      ],
      [switchControl("name-date", "Lines for a name and date")],
      [namesControl()],
    ],
  },
  web: {
    name: "Web picture",
    options: {
      difficulty: "6",
      grid: "hex",
      rounded: "yes",
      heatmap: "yes",
      color: "#1d2433",
      width: "800",
      height: "800",
    },
    rows: () => [
      [pictureSizeControl()],
      [levelControl(false)],
      pictureControls(),
      [gridControl()],
      [sceneryControl()],
      [
        tilesControl("style", "Style", [
          ["", "Walls", stylePicture("walls")],
          ["paths", "Paths", stylePicture("paths")],
          ["tubes", "Tubes", stylePicture("tubes")],
        ]),
      ],
      [colorControl("color", "Line colour"), colorControl("background", "Background")],
      [switchControl("rounded", "Rounded"), switchControl("heatmap", "Colour by distance")],
      [textControl("caption", "Caption"), textControl("count", "How many", { placeholder: "1" })],
      [switchControl("solution-to", "Also the answers, as pictures")],
    ],
  },
  book: {
    name: "Book",
    options: {
      theme: "animals",
      count: "40",
      age: "4..8",
      paper: "8.5x11in",
      press: "kdp",
      cover: "yes",
    },
    rows: () => [
      [themeControl()],
      [
        textControl("title", "Title", { placeholder: "The theme’s" }),
        textControl("author", "Author"),
      ],
      [levelControl(true)],
      [
        textControl("count", "Puzzles", { placeholder: "24" }),
        selectControl("answers", "Answers", [
          ["", "4 a page"],
          ["6", "6 a page"],
          ["9", "9 a page"],
          ["0", "None"],
        ]),
      ],
      [
        selectControl("paper", "Page size", [
          ["8.5x11in", "8.5 × 11 in"],
          ["8x10in", "8 × 10 in"],
          ["8.5x8.5in", "8.5 × 8.5 in"],
          ["6x9in", "6 × 9 in"],
          ["a4", "A4"],
          ["a5", "A5"],
        ]),
        selectControl("press", "Printer", [
          ["kdp", "Amazon KDP"],
          ["ingram", "IngramSpark"],
          ["lulu", "Lulu"],
          ["", "My own"],
        ]),
      ],
      [
        selectControl("stock", "Inside", [
          ["", "Black on white"],
          ["cream", "Black on cream"],
          ["color", "Colour"],
        ]),
        textControl("spine", "Spine width", { placeholder: "Worked out, or 0.25in" }),
      ],
      [switchControl("cover", "With its cover"), switchControl("save-plan", "With a plan to edit")],
      [
        colorControl("cover-color", "Cover colour"),
        pictureControl("cover-picture", "Cover picture", true),
      ],
      [textControl("blurb", "On the back cover", { placeholder: "The theme’s" })],
      [fileControl("plan", "Puzzles from a plan")],
    ],
  },
};
