import { acceptDrops, find, make } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { takeDropped } from "./drops.js";
import { JOBS } from "./jobs.js";
import { controls, showMessages } from "./messages.js";
import { addToMore, makeMore } from "./more.js";
import { format, isIdle, NOT_OFFERED } from "./orders.js";
import { beginPreview, newSeed, refresh } from "./preview.js";
import { follow, settings } from "./settings.js";

const form = find("#controls", HTMLFormElement);
const links = Object.fromEntries(
  Object.entries(JOBS).map(([job, { name }]) => [job, make("a", { href: `#${job}` }, name)]),
);

let more = makeMore();
let shownJob = "";

function showControls() {
  for (const control of controls) {
    control.show();
    control.element.inert =
      control.names.length > 0 && control.names.every((name) => isIdle(name, format()));
  }
}

function showJob() {
  const rows = JOBS[settings.job].rows();
  shownJob = settings.job;
  controls.splice(0, controls.length, ...rows.flat());
  more = makeMore();
  form.replaceChildren(
    ...rows.map((row) =>
      make("div", { className: "columns" }, ...row.map(({ element }) => element)),
    ),
    more,
  );
  form.scrollTop = 0;
  for (const [job, link] of Object.entries(links))
    link.ariaCurrent = job === shownJob ? "page" : null;
  document.title = `${JOBS[shownJob].name} · mazemake`;
  beginPreview((outcome) => {
    showMessages(outcome);
    showControls();
  });
}

function show() {
  if (settings.job !== shownJob) showJob();
  const given = [...settings.options.keys()].filter(
    (name) => ![...NOT_OFFERED, "smooth", "another"].includes(name),
  );
  addToMore(more, [...JOBS[shownJob].more, ...given], controls);
  refresh();
  showControls();
  showDownloads();
}

acceptDrops(document.body, async (files) => {
  for (const file of files) await takeDropped(file);
});
form.addEventListener("submit", (event) => event.preventDefault());
find("#jobs", HTMLElement).append(...Object.values(links));

follow((asked) => {
  const job = Object.hasOwn(JOBS, asked) ? asked : "sheet";
  return { job, options: { ...JOBS[job].options, seed: newSeed() } };
}, show);
