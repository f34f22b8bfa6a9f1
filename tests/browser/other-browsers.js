// Neither browser has a driver here, so each page plays itself, and reports to a local server.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const KINDS = [
  "",
  "--grid hex --smooth --shape triangle",
  "--grid polar -s 5",
  "--weave 0.8",
  "--scenery farm",
  "--puzzle collect --scenery reef",
  "--puzzle avoid",
  "--puzzle keys --start-picture rex",
  "--puzzle choose --scenery snow",
  "--grid boxes --quiz times -s 4",
];

/** Runs in the browser: first by the hints and keys, and then by a pointer over the same trail. */
function playAll() {
  const results = [...document.querySelectorAll(".mazemake")].map((root) => {
    const find = (selector) => root.querySelector(selector);
    const halo = find(".maze-halo");
    const here = () =>
      new DOMPoint(+halo.getAttribute("cx"), +halo.getAttribute("cy")).matrixTransform(
        halo.getScreenCTM(),
      );
    root.focus();
    let trail = [here()];
    for (let i = 0; i < 500 && root.dataset.state !== "solved"; i++) {
      find("[name=hint]").click();
      const way = find("[role=status]").textContent.split(": ")[1];
      if (way === "Next start") find("[name=next-start]").click();
      else
        document.dispatchEvent(
          new KeyboardEvent("keydown", { key: `Arrow${way[0].toUpperCase()}${way.slice(1)}` }),
        );
      if (way === "Next start") trail = [];
      if (root.dataset.state !== "solved") trail.push(here());
    }
    const byKeys = root.dataset.state;
    const line = find(".maze-hint + path");
    const drawn = Array.from({ length: line.getTotalLength() / 5 }, (_, i) =>
      new DOMPoint(line.getPointAtLength(5 * i).x, line.getPointAtLength(5 * i).y).matrixTransform(
        line.getScreenCTM(),
      ),
    );
    const points = root.dataset.rule?.includes("{key}") ? [...trail, drawn.at(-1)] : drawn;
    find("[name=restart]").click();
    for (const [i, { x, y }] of points.entries())
      find("svg").dispatchEvent(
        new PointerEvent(i ? "pointermove" : "pointerdown", {
          clientX: x,
          clientY: y,
          isPrimary: true,
        }),
      );
    const style = getComputedStyle(find("svg"));
    return [
      byKeys,
      root.dataset.state,
      style.display,
      style.userSelect ?? style.webkitUserSelect,
    ].join();
  });
  fetch("/report", { method: "POST", body: JSON.stringify(results) });
}

const mazes = KINDS.map(
  (kind) =>
    execFileSync("bash", ["-c", `mazemake -q --seed 4 -s 9 ${kind} -f html`], {
      encoding: "utf8",
    }).match(/<div class="mazemake".*<\/script><\/div>/s)[0],
);
const page = `<!doctype html><meta charset="utf-8"><script>onerror = (body) => fetch("/report", {method: "POST", body: JSON.stringify([body])})</script>${mazes.join("")}<script>onload = ${playAll}</script>`;

const BROWSERS = {
  Firefox: 'exec firefox-esr --headless --no-remote --profile "$HOME" "$0"',
  WebKit: 'exec xvfb-run -a "$(ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | head -n 1)" "$0"',
};

for (const [name, command] of Object.entries(BROWSERS))
  test(`${name} plays every kind`, { timeout: 120000 }, async (t) => {
    const server = createServer(async (request, response) => {
      let body = "";
      for await (const chunk of request) body += chunk;
      response.writeHead(200, { "content-type": "text/html" }).end(request.url === "/" ? page : "");
      if (request.url === "/report") server.emit("report", JSON.parse(body));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const home = mkdtempSync(join(tmpdir(), "mazemake-"));
    const browser = spawn("bash", ["-c", command, `http://127.0.0.1:${server.address().port}/`], {
      env: { ...process.env, HOME: home },
      detached: true,
      stdio: "ignore",
    });
    t.after(() => {
      process.kill(-browser.pid, "SIGKILL");
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, maxRetries: 5 });
    });
    const [results] = await once(server, "report");
    assert.deepEqual(
      results,
      KINDS.map(() => "solved,solved,block,none"),
    );
  });
