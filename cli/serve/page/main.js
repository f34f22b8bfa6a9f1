import { acceptDrops, find, make } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { JOBS } from "./jobs.js";
import { reword, showMessages } from "./messages.js";
import { moreOptions } from "./more.js";
import { format, isIdle } from "./orders.js";
import { beginPreview, newSeed, refresh } from "./preview.js";
import { address, change, follow, keep, settings } from "./settings.js";

const form = find("#controls", HTMLFormElement);
const links = Object.fromEntries(
  Object.entries(JOBS).map(([job, { name }]) => [job, make("a", { href: `#${job}` }, name)]),
);

/** @type {import("./controls.js").Control[]} */
let controls = [];
let shownJob = "";

/** @type {(outcome: import("./server.js").Outcome) => void} */
const report = (outcome) => showMessages(controls, outcome);

function showJob() {
  const rows = JOBS[settings.job].rows();
  shownJob = settings.job;
  controls = rows.flat();
  form.replaceChildren(
    ...rows.map((row) =>
      make("div", { className: "columns" }, ...row.map(({ element }) => element)),
    ),
    moreOptions(controls, (text) => reword(controls, text)),
  );
  form.scrollTop = 0;
  for (const [job, link] of Object.entries(links))
    link.ariaCurrent = job === shownJob ? "page" : null;
  document.title = `${JOBS[shownJob].name} · mazemake`;
  beginPreview(report);
}

function show() {
  if (settings.job !== shownJob) showJob();
  links[shownJob].href = address();
  refresh();
  for (const control of controls) {
    control.show();
    control.element.inert = control.names.every((name) => isIdle(name, format()));
  }
  showDownloads(report);
}

/** @type {(file: File) => Promise<string>} The option that a file dropped on no control is likeliest for. */
async function optionFor(file) {
  if (/\.(png|jpe?g|svg|webp|gif|bmp|tiff?)$/i.test(file.name)) return "shape";
  if (/\.(ttf|otf|ttc|woff2?)$/i.test(file.name)) return "font";
  const head = await file.slice(0, 400).text();
  if (/\.json$/i.test(file.name) || /^(MAZE|ROWS) /.test(head)) return "input";
  return shownJob === "book" ||
    /\b(seed|size|count|shape|grid|chapter)\b/i.test(head.split("\n")[0])
    ? "plan"
    : "names";
}

acceptDrops(document.body, async (files) => {
  for (const file of files) {
    const name = await optionFor(file);
    change({
      [name]: await keep(file),
      ...(name === "names" || name === "plan" ? { count: null, pasted: null } : {}),
    });
  }
});
form.addEventListener("submit", (event) => event.preventDefault());
find("#jobs", HTMLElement).append(...Object.values(links));

follow((asked) => {
  const job = Object.hasOwn(JOBS, asked) ? asked : "sheet";
  return { job, options: { ...JOBS[job].options, seed: newSeed() } };
}, show);
