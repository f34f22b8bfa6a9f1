// What to do with a file that is dropped on no control.
import { takePlan } from "./book.js";
import { takeClassList } from "./classroom.js";
import { showMessages } from "./messages.js";
import { change, isInPlan, keep, settings, turnToJob } from "./settings.js";
import { takePicture } from "./web.js";

/** @type {(file: File) => Promise<void>} */
export async function takeDropped(file) {
  /** @type {(pattern: string) => boolean} */
  const is = (pattern) => new RegExp(`\\.(${pattern})$`, "i").test(file.name);
  const head = await file.slice(0, 4000).text();
  if (isInPlan(file.name)) {
    if ((await keep(file)) === file.name) return change({});
    const sentence = `Another ${file.name} was given before: rename this one, here and in the plan`;
    return showMessages({ error: { sentence }, warnings: [] });
  }
  if (is("png|jpe?g|svg|webp|gif|bmp|tiff?"))
    return settings.job === "web"
      ? takePicture(file)
      : change({ [settings.job === "book" ? "cover-picture" : "shape"]: await keep(file) });
  if (is("ttf|otf|ttc|woff2?")) return change({ font: await keep(file) });
  if (is("json") || /^(MAZE|ROWS) /.test(head)) return change({ input: await keep(file) });
  if (is("zip") || /\bfingerprint\b/.test(head)) await turnToJob("book");
  if (is("zip") || (is("csv|tsv|txt") && settings.job === "book")) return takePlan(file);
  if (is("csv|tsv|txt") && /^\W*questions?\b/i.test(head))
    return change({ quiz: await keep(file), puzzle: null, spell: null, multiples: null });
  if (is("csv|tsv|txt")) return takeClassList(file);
  const advice = is("xlsx?|ods|numbers")
    ? "save it as CSV first"
    : "drop a picture, a class list, a font, or a book’s zip or plan";
  showMessages({ error: { sentence: `${file.name} cannot be used: ${advice}` }, warnings: [] });
}
