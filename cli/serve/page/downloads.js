// Downloading, printing and playing, and the command.
import { showChoices } from "./controls.js";
import { find, make } from "./dom.js";
import { command, downloadOrder, FORMATS, format, isBook, tabOrder } from "./orders.js";
import { sizeShown } from "./preview.js";
import { ask } from "./server.js";
import { change } from "./settings.js";

const select = find("#format select", HTMLSelectElement);
const download = find("#download", HTMLButtonElement);
const opener = find("#open", HTMLButtonElement);
const cancel = find("#cancel", HTMLButtonElement);
const copy = find("#copy", HTMLButtonElement);
const bar = find("#progress progress", HTMLProgressElement);

/** @type {Record<string, [from: number, to: number]>} The part of the bar that each stage takes. */
const STAGES = {
  reading: [0, 0.05],
  sizing: [0.05, 0.15],
  planning: [0.15, 0.35],
  choosing: [0.35, 0.4],
  making: [0.4, 0.95],
  writing: [0.95, 1],
};

/** @type {(stage: string, share: number) => void} */
function showProgress(stage, share) {
  const [from, to] = STAGES[stage] ?? [0, 0];
  if (to > 0) bar.value = Math.max(bar.value, from + (to - from) * share);
  if (find("#progress", HTMLElement).hidden) showWorking(true);
}

/** @type {(isWorking: boolean) => void} */
function showWorking(isWorking) {
  const hadFocus = document.activeElement === (isWorking ? download : cancel);
  find("#actions", HTMLElement).hidden = isWorking;
  find("#progress", HTMLElement).hidden = !isWorking;
  if (hadFocus) (isWorking ? cancel : download).focus();
}

let working = new AbortController();

/** @type {(report: (outcome: import("./server.js").Outcome) => void) => Promise<void>} */
async function save(report) {
  working.abort();
  working = new AbortController();
  const order = downloadOrder();
  bar.removeAttribute("value");
  const outcome = await ask(order, "application/octet-stream", working.signal, showProgress);
  showWorking(false);
  if (outcome) report(outcome);
  if (!outcome?.file) return;
  const href = URL.createObjectURL(outcome.file);
  make("a", { href, download: order.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60 * 1000);
}

/** By a form, which unlike a link can carry files. */
function openInTab() {
  const { path, query, files } = tabOrder(sizeShown());
  if (files.length === 0) {
    open(`${path}?${query}`);
    return;
  }
  const carried = new DataTransfer();
  for (const file of files) carried.items.add(file);
  const input = make("input", { type: "file", name: "file", multiple: true });
  input.files = carried.files;
  const form = make(
    "form",
    {
      action: `${path}?${query}`,
      method: "post",
      enctype: "multipart/form-data",
      target: "_blank",
      hidden: true,
    },
    input,
  );
  document.body.appendChild(form).submit();
  form.remove();
}

/** @type {(report: (outcome: import("./server.js").Outcome) => void) => void} */
export function showDownloads(report) {
  showChoices(select, Object.entries(FORMATS), format());
  find("#format", HTMLElement).hidden = isBook();
  const isZip = downloadOrder().name.endsWith(".zip");
  download.textContent = isBook()
    ? isZip
      ? "Download book files"
      : "Download book"
    : isZip
      ? "Download zip"
      : "Download";
  download.onclick = () => save(report);
  opener.textContent = tabOrder(sizeShown()).path.endsWith(".html") ? "Play" : "Print";
  find("#command", HTMLElement).replaceChildren(
    ...command()
      .split(/(?<= )(?=-)/)
      .map((part) => make("span", {}, part)),
  );
  copy.textContent = "Copy command";
}

select.onchange = () => change({ as: select.value });
opener.onclick = openInTab;
cancel.onclick = () => working.abort();
copy.onclick = async () => {
  getSelection()?.selectAllChildren(find("#command", HTMLElement));
  copy.textContent = await navigator.clipboard.writeText(command()).then(
    () => "Copied",
    () => "Press Ctrl+C",
  );
};
