// The three jobs: how each begins, the choices that it shows, and those under "More".
import { coverControl, planControl, puzzlesControl, volumeControl } from "./book.js";
import {
  artControl,
  gridControl,
  pictureControls,
  puzzleControl,
  sceneryControl,
  stockControl,
  themeControl,
} from "./choices.js";
import { countControl, namesControl } from "./classroom.js";
import {
  colorControl,
  fileControl,
  pictureControl,
  selectControl,
  switchControl,
  textControl,
  tilesControl,
} from "./controls.js";
import { lessonControl } from "./lessons.js";
import { levelControl } from "./levels.js";
import { setAside } from "./settings.js";
import { filled, ownPictureControl, pictureSizeControl, tileControl } from "./web.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {{name: string, options: Record<string, string>, rows: () => Control[][], more: string[]}} Job
 */

/** @type {(style: string) => string} */
const stylePicture = (style) =>
  `/maze.svg?style=${style}&size=4&seed=1&rounded&marks=none&margin=4`;

/** @type {(style: string) => import("./settings.js").Changes} Paths would cover a logo's colours. */
const styleChanges = (style) => ({ ...setAside("style", ["tint"], style === "paths"), style });

/** @type {(counts: string[]) => import("./controls.js").Choice[]} */
const aPage = (counts) => counts.map((count) => [count, `${count} a page`]);

const perPageControl = () =>
  selectControl("per-page", "Puzzles a page", [["", "1 a page"], ...aPage(["2", "4", "6"])]);

const usesLetter = /-(US|CA|MX|PH)\b/.test(navigator.language);

/** @type {Record<string, Job>} */
export const JOBS = {
  sheet: {
    name: "Worksheet",
    options: {
      age: "6",
      scenery: "farm",
      art: "color",
      paper: usesLetter ? "letter" : "a4",
      "name-date": "yes",
    },
    rows: () => [
      [levelControl(false)],
      [sceneryControl()],
      [artControl()],
      [puzzleControl()],
      [lessonControl()],
      pictureControls(),
      [gridControl()],
      [themeControl()],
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
        perPageControl(),
        selectControl("answers", "Answer key", [["", "None"], ...aPage(["1", "4", "9"])]),
      ],
      [switchControl("name-date", "Lines for a name and date")],
      [namesControl()],
    ],
    more: [
      "instructions",
      "same-maze",
      "hide-level",
      "large-print",
      "landscape",
      "hidden",
      "size",
      "lang",
      "font",
      "no-seed-line",
      "seed",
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
      ...ownPictureControl(),
      [levelControl(false)],
      pictureControls(filled),
      [gridControl()],
      [sceneryControl()],
      [puzzleControl()],
      [
        tilesControl(
          "style",
          "Style",
          [
            ["", "Walls", stylePicture("walls")],
            ["paths", "Paths", stylePicture("paths")],
            ["tubes", "Tubes", stylePicture("tubes")],
          ],
          styleChanges,
        ),
      ],
      [colorControl("color", "Line colour"), colorControl("background", "Background")],
      [switchControl("rounded", "Rounded"), switchControl("heatmap", "Colour by distance")],
      [tileControl()],
      [textControl("caption", "Caption"), textControl("count", "How many", { placeholder: "1" })],
      [switchControl("solution-to", "Also the answers, in files of their own")],
    ],
    more: [
      "size",
      "cell",
      "thickness",
      "margin",
      "marks",
      "keep-holes",
      "weave",
      "solution",
      "solution-color",
      "scale",
      "seed",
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
      stock: "color",
      bleed: "yes",
      cover: "yes",
    },
    rows: () => [
      [themeControl()],
      [
        textControl("title", "Title", { placeholder: "The theme’s" }),
        textControl("author", "Author"),
      ],
      [levelControl(true)],
      [stockControl()],
      [
        puzzlesControl(),
        perPageControl(),
        selectControl("answers", "Answers", [
          ["", "4 a page"],
          ...aPage(["6", "9"]),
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
      [coverControl()],
      [
        colorControl("cover-color", "Cover colour"),
        pictureControl("cover-picture", "Cover picture", false),
      ],
      [
        textControl("subtitle", "Subtitle"),
        textControl("blurb", "On the back cover", { placeholder: "The theme’s" }),
      ],
      [volumeControl()],
      [fileControl("exclude", "Earlier volumes’ plans", { multiple: true })],
      [planControl()],
    ],
    more: [
      "copyright",
      "cover",
      "spine",
      "bleed",
      "large-print",
      "single-sided",
      "lang",
      "font",
      "seed",
    ],
  },
};
