// What the browser tests share. They run the mazemake that is first on the PATH.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const scratch = mkdtempSync(join(tmpdir(), "mazemake-"));

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs a line of shell in the scratch folder, and returns what it prints. */
export const shell = (line) =>
  execFileSync("bash", ["-e", "-o", "pipefail", "-c", line], {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** A page on which a script's error, or a request to anywhere else, fails the test. */
export async function open(test, url, device = DESKTOP) {
  const page = await browser.newPage(device);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  await page.route(/^https?:/, (route) => {
    if (new URL(route.request().url()).origin === new URL(url).origin) return route.continue();
    problems.push(route.request().url());
    return route.abort();
  });
  test.after(async () => {
    await page.close();
    if (problems.length > 0) throw new Error(problems.join("\n"));
  });
  await page.goto(url);
  return page;
}
