// Downloading, printing and playing, and the command.
import { showChoices } from "./controls.js";
import { find, make } from "./dom.js";
import { revealError, showMessages } from "./messages.js";
import { command, downloadOrder, FORMATS, format, isBook, tabOrder } from "./orders.js";
import { lastOutcome, sizeShown } from "./preview.js";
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
  planning: [0.15, 0.25],
  measuring: [0.25, 0.35],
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
  // Not on Cancel, which a second Enter would press.
  const hadFocus = (isWorking ? [download] : [cancel, bar]).some(
    (own) => own === document.activeElement,
  );
  find("#actions", HTMLElement).hidden = isWorking;
  find("#progress", HTMLElement).hidden = !isWorking;
  if (hadFocus) (isWorking ? bar : download).focus();
}

let working = new AbortController();

/** All that a download holds. A fault that the preview has found stays in sight. */
export async function fetchFiles() {
  working.abort();
  working = new AbortController();
  bar.removeAttribute("value");
  const outcome = await ask(
    downloadOrder(),
    "application/octet-stream",
    working.signal,
    showProgress,
  );
  showWorking(false);
  if (outcome?.error) showMessages(outcome, "Nothing was downloaded. ");
  else if (outcome && !lastOutcome.error) showMessages(outcome);
  return outcome?.file;
}

async function save() {
  const { name } = downloadOrder();
  const file = await fetchFiles();
  if (!file) return;
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60 * 1000);
}

/** By a form, which unlike a link can carry files. */
function openInTab() {
  if (lastOutcome.error && lastOutcome.isFresh) return revealError();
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

export function showDownloads() {
  showChoices(select, Object.entries(FORMATS), format());
  find("#format", HTMLElement).hidden = isBook();
  const isZip = downloadOrder().name.endsWith(".zip");
  download.textContent = isBook() ? "Download book files" : isZip ? "Download zip" : "Download";
  opener.textContent = tabOrder(sizeShown()).path.endsWith(".html") ? "Play" : "Print";
  find("#command", HTMLElement).replaceChildren(
    ...command()
      .split(/(?<= )(?=-)/)
      .map((part) => make("span", {}, part)),
  );
  copy.textContent = "Copy command";
}

select.onchange = () => change({ as: select.value });
download.onclick = save;
opener.onclick = openInTab;
cancel.onclick = () => working.abort();
copy.onclick = async () => {
  getSelection()?.selectAllChildren(find("#command", HTMLElement));
  copy.textContent = await navigator.clipboard.writeText(command()).then(
    () => "Copied",
    () => "Press Ctrl+C",
  );
};
