// The choices that are made from pictures, and what each sets aside.
import { pictureControl, tilesControl } from "./controls.js";
import { inWords } from "./dom.js";
import { PLAIN_SHAPES } from "./picker.js";
import { lastOutcome } from "./preview.js";
import { optionNamed } from "./server.js";
import { get, setAside } from "./settings.js";

/** @typedef {import("./controls.js").Choice} Choice */
/** @typedef {import("./settings.js").Changes} Changes */

/** @type {(name: string) => string[]} */
export const choicesOf = (name) => optionNamed(name)?.choices ?? [];

/** @type {(name: string) => string} */
const inColor = (name) => `/pictures/${name}.svg?art=color`;

const RINGS = "/maze.svg?grid=polar&size=3&seed=2&marks=none&margin=4&thickness=4";
const ENDS = ["start-picture", "finish-picture"];
export const LESSON_OPTIONS = ["spell", "words", "multiples", "quiz"];

/** @type {Record<string, string>} */
const THEME_PICTURES = {
  animals: inColor("fox-cub"),
  dinosaurs: inColor("rex"),
  unicorns: inColor("unicorn-foal"),
  ocean: inColor("little-whale"),
  farm: inColor("calf"),
  space: inColor("spaceship"),
  vehicles: inColor("ladder-truck"),
  fantasy: inColor("little-dragon"),
  halloween: inColor("spook"),
  christmas: inColor("father-frost"),
  easter: inColor("egg-basket"),
  first: inColor("duckling"),
  variety: "/maze.svg?size=4&weave=1&rounded&seed=2&marks=none&margin=4",
};

/** @type {Record<string, string>} */
export const GRID_WORDS = {
  square: "Squares",
  hex: "Hexagons",
  triangle: "Triangles",
  polar: "Rings",
  octagon: "Octagons",
  organic: "Flowing",
  roads: "Roads",
  boxes: "Boxes",
};

/** A theme brings shapes and pictures of its own, which any that are set would hide. */
export function themeControl() {
  /** @type {Choice[]} */
  const themes = choicesOf("theme").map((name) => [
    name,
    inWords(name),
    THEME_PICTURES[name] ?? RINGS,
  ]);
  return tilesControl("theme", "Theme", [["", "None"], ...themes], (theme) => ({
    // An opened book's puzzles are those of its own theme.
    ...(get("plan") && get("theme")
      ? { plan: null, count: `${lastOutcome.place?.allPuzzles ?? ""}` }
      : {}),
    ...setAside("theme", ["shape", "smooth", "grid", "scenery", ...ENDS], Boolean(theme)),
    ...setAside("own ages", ["age"], ["classic", "variety", "first"].includes(theme)),
    theme,
  }));
}

/** @type {(shape: string, grid: string) => string | null} */
const smoothFor = (shape, grid) =>
  PLAIN_SHAPES.includes(shape) && ["", "square", "hex"].includes(grid) ? "yes" : null;

/** @type {(grid: string) => boolean} */
const takesNoShape = (grid) => ["polar", "boxes"].includes(grid);

/** @type {(settle?: (changes: Changes) => Changes) => import("./controls.js").Control[]} */
export const pictureControls = (settle = (changes) => changes) => [
  pictureControl("shape", "Shape", true, (shape) => {
    const grid = shape && takesNoShape(get("grid")) ? "" : get("grid");
    return settle({ shape, grid, smooth: smoothFor(shape, grid) });
  }),
  pictureControl("start-picture", "At the start", false),
  pictureControl("finish-picture", "At the finish", false),
];

export function gridControl() {
  /** @type {Record<string, string>} */
  const sizes = { polar: "2", triangle: "9x5" };
  /** @type {Choice[]} */
  const grids = choicesOf("grid").map((name) => [
    name,
    GRID_WORDS[name] ?? inWords(name),
    name === "boxes"
      ? "/maze.svg?grid=boxes&size=2x3&seed=1&marks=none&margin=4&quiz=plus:9"
      : `/maze.svg?grid=${name}&size=${sizes[name] ?? 5}&seed=1&marks=none&margin=4&thickness=3&cell=20`,
  ]);
  const control = tilesControl("grid", "Cells", grids, (grid) => {
    const kept = {
      shape: get("shape"),
      ...setAside("grid", ["shape", "tint"], takesNoShape(grid)),
    };
    const needsQuiz = grid === "boxes" && !get("quiz");
    return {
      ...kept,
      ...setAside("boxes", ENDS, grid === "boxes"),
      ...(needsQuiz
        ? { ...setAside("lesson", [...LESSON_OPTIONS, "puzzle"], true), quiz: "plus" }
        : {}),
      grid,
      smooth: smoothFor(`${kept.shape}`, grid),
    };
  });
  const show = () => {
    control.show();
    const isOpenLand = get("scenery") && !get("shape");
    const usual = get("theme") ? "" : isOpenLand || get("puzzle") === "trace" ? "roads" : "square";
    for (const input of control.element.querySelectorAll("input"))
      input.checked = input.value === (get("grid") || usual);
  };
  return { ...control, show };
}

/** A first scenery starts from roads, which any shape or grid that is set would prevent. */
export function sceneryControl() {
  /** @type {Choice[]} */
  const sceneries = choicesOf("scenery").map((name) => [
    name,
    inWords(name),
    `/maze.png?scenery=${name}&size=5&seed=2&marks=none&width=128&height=128`,
  ]);
  const inTheWay = [
    "shape",
    "smooth",
    "grid",
    "style",
    "heatmap",
    "color",
    "photo",
    "tint",
    ...ENDS,
  ];
  return tilesControl("scenery", "Scenery", [["", "None"], ...sceneries], (scenery) => ({
    ...(scenery && get("scenery") ? {} : setAside("scenery", inTheWay, Boolean(scenery))),
    ...(get("grid") === "boxes" ? { grid: "boxes" } : {}),
    scenery,
  }));
}

export function puzzleControl() {
  /** @type {Choice[]} */
  const kinds = [
    ["", "Find the way", inColor("chequered-flag")],
    ["collect", "Collect", inColor("strawberry")],
    ["avoid", "Keep away", inColor("snake")],
    ["keys", "Keys", inColor("key")],
    ["choose", "Three starts", inColor("paw-prints")],
    ["trace", "Trace", inColor("crayon")],
  ];
  return tilesControl("puzzle", "Kind of puzzle", kinds, (puzzle) => ({
    ...setAside("trace", ["shape", "smooth", "grid"], puzzle === "trace"),
    ...setAside("puzzle", LESSON_OPTIONS, Boolean(puzzle)),
    ...(puzzle && get("grid") === "boxes" ? { grid: null } : {}),
    puzzle,
  }));
}

const [COLOR_ART, LINE_ART] = [inColor("rex"), "/pictures/rex.svg?art=line"];

export const artControl = () =>
  tilesControl("art", "Printed in", [
    ["color", "Colour", COLOR_ART],
    ["line", "Black and white", LINE_ART],
  ]);

/** A book in colour has its scenery run off the page. */
export const stockControl = () =>
  tilesControl(
    "stock",
    "Inside",
    [
      ["color", "Colour", COLOR_ART],
      ["", "Black and white", LINE_ART],
      ["cream", "Black on cream", LINE_ART],
    ],
    (stock) => ({ stock, bleed: stock === "color" ? "yes" : null }),
  );
