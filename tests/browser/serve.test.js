import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, open, PHONE, scratch, shell } from "./support.js";

const server = spawn("mazemake", ["serve", "--port", "0", "--no-open", "--idle", "60"], {
  stdio: ["ignore", "pipe", "inherit"],
});
const url = `${(await once(server.stdout, "data"))[0]}`.trim();
after(() => server.kill());

const settled = (page) => page.waitForSelector("#stage[aria-busy=false]");
const commandOf = (page) => page.textContent("#command");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, label) => page.getByLabel(label, { exact: true });

async function begin(t, hash = "", device = DESKTOP) {
  const page = await open(t, url + hash, device);
  await settled(page);
  return page;
}

async function choose(page, job) {
  await page.getByRole("link", { name: job }).click();
  await page.waitForFunction((name) => document.title.startsWith(name), job);
  await settled(page);
}

/** What the preview shows, as a short hash of its pixels. */
async function previewOf(page) {
  await settled(page);
  return page.$eval("#preview", (image) => {
    const paint = new OffscreenCanvas(200, 200).getContext("2d");
    paint.drawImage(image, 0, 0, 200, 200);
    return paint.getImageData(0, 0, 200, 200).data.reduce((hash, level) => (hash * 31 + level) | 0);
  });
}

/** Downloads into got/, and runs the page's command in ran/; the two must be the same. */
async function download(page, inputs = "") {
  shell("rm -rf got ran; mkdir got ran");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  await file.saveAs(`${scratch}/got/${file.suggestedFilename()}`);
  shell(`cd got; for zip in $(find . -name '*.zip'); do unzip -q $zip; rm $zip; done
    cd ../ran; for input in ${inputs}; do cp ../$input .; done
    ${await commandOf(page)}
    rm -f ${inputs}; diff -r ../got .`);
  return shell("ls got | xargs").trim();
}

async function drop(target, name, keptAs = name) {
  const dataTransfer = await target.evaluateHandle(
    (_, [own, bytes]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], own));
      return carried;
    },
    [name, [...readFileSync(`${scratch}/${name}`)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
  await target
    .page()
    .waitForFunction((own) => document.querySelector("#command").textContent.includes(own), keptAs);
}

test("a worksheet for each pupil, from the first screen to its file", async (t) => {
  const page = await begin(t);
  await field(page, "Age or level").selectOption("6");
  await page.getByRole("button", { name: /^Shape:/ }).click();
  await field(page, "Search").fill("pump");
  await press(page, "Pumpkin");
  await field(page, "Title").fill(`Zoë's "$HOME" \\ <b>`);
  await field(page, "Names, one a line").fill("Ada O'Neil\n-Ben");
  await field(page, "Answer key").selectOption("4");
  assert.equal(await download(page), "maze.pdf");
  const text = shell("pdftotext got/maze.pdf -");
  for (const words of [`Zoë's "$HOME" \\ <b>`, "Ada O'Neil", "Ben", "pumpkin", "Answers"])
    assert.ok(text.includes(words), words);
  const [tab] = await Promise.all([
    page.context().waitForEvent("response", (r) => new URL(r.url()).pathname === "/maze.pdf"),
    press(page, "Print"),
  ]);
  assert.deepEqual([tab.status(), tab.headers()["content-type"]], [200, "application/pdf"]);
});

test("a table is set in boxes, and a puzzle takes its place", async (t) => {
  const page = await begin(t);
  const lesson = page.getByRole("combobox", { name: "Along the route" });
  await lesson.selectOption("Multiplying");
  await field(page, "Tables").fill("7");
  await page.getByRole("group", { name: "Cells" }).getByLabel("Boxes").check();
  await settled(page);
  assert.match(await commandOf(page), /^(?=.*--grid boxes).*--quiz times:7/);
  assert.equal(await download(page), "maze.pdf");
  await lesson.selectOption("Keys and doors");
  await settled(page);
  assert.match(await commandOf(page), /^(?!.*(--quiz|boxes)).*--puzzle keys/);
  assert.equal(await download(page), "maze.pdf");
});

test("a lesson is one choice, a theme can be taken back, and a picture has no paper", async (t) => {
  const page = await begin(t);
  const first = await commandOf(page);
  await page.getByRole("group", { name: "Theme" }).getByLabel("Space").check();
  await page.getByRole("group", { name: "Theme" }).getByLabel("None").check();
  assert.deepEqual((await commandOf(page)).split(" ").sort(), first.split(" ").sort());
  const lesson = page.getByRole("combobox", { name: "Along the route" });
  await lesson.selectOption("A times table");
  await lesson.selectOption("A word to spell");
  await field(page, "The word").fill("");
  await field(page, "The word").fill("carrot");
  assert.match(await commandOf(page), /^(?!.*--multiples).*--spell carrot/);
  assert.equal(await download(page), "maze.pdf");
  await field(page, "Format").selectOption("png");
  await settled(page);
  assert.doesNotMatch(await commandOf(page), /--paper/);
  assert.match(await page.textContent("#notice"), /^Only a PDF shows/);
  await field(page, "Format").selectOption("text");
  await settled(page);
  assert.match(await page.textContent("#notice.wrong"), /^(?!.*-o ).*JSON/);
});

test("a card for the web, a batch as a zip, and a page to play", async (t) => {
  const page = await begin(t);
  await choose(page, "Web picture");
  await page.getByRole("combobox", { name: "Picture size" }).selectOption("1200x630");
  await page.getByRole("radio", { name: "Triangles" }).check();
  await field(page, "Caption").fill("Maze of the day");
  assert.equal(await download(page), "maze.png");
  assert.deepEqual(
    [16, 20].map((at) => readFileSync(`${scratch}/got/maze.png`).readUInt32BE(at)),
    [1200, 630],
  );
  await field(page, "Format").selectOption("html");
  const [player] = await Promise.all([page.waitForEvent("popup"), press(page, "Play")]);
  await player.waitForSelector(".mazemake[data-state=ready]");
  await player.close();
  for (const extension of ["svg", "html", "json"]) {
    await field(page, "Format").selectOption(extension);
    assert.equal(await download(page), `maze.${extension}`);
  }
  await field(page, "Format").selectOption("svg");
  await field(page, "How many").fill("2");
  await field(page, "Also the answers, as pictures").check();
  assert.equal(await download(page), "answer-1.svg answer-2.svg maze-1.svg maze-2.svg");
});

test("a book with its cover, in which one puzzle is replaced", async (t) => {
  const page = await begin(t);
  await choose(page, "Book");
  await page.getByRole("group", { name: "Theme" }).getByLabel("Space").check();
  await field(page, "Title").fill("Lift Off");
  await page.getByRole("spinbutton", { name: "Puzzles" }).fill("16");
  await settled(page);
  assert.equal(await page.getAttribute("#preview", "alt"), "The cover");
  await press(page, "Puzzles");
  const first = await previewOf(page);
  await press(page, "Next page");
  const second = await previewOf(page);
  await press(page, "Another maze");
  const replaced = await previewOf(page);
  assert.notEqual(replaced, second);
  await field(page, "Preview the answer").check();
  assert.notEqual(await previewOf(page), replaced);
  await field(page, "Preview the answer").uncheck();
  await press(page, "Previous page");
  assert.equal(await previewOf(page), first);
  assert.equal(await download(page), "book.pdf cover.pdf");
  assert.equal(
    `of ${shell("pdfinfo got/book.pdf | awk '/^Pages/ {printf $2}'")}`,
    await page.textContent("#pages"),
  );
  assert.match(shell("pdftotext got/cover.pdf -"), /Lift Off/);
});

test("the search for a picture knows everyday words, and every emoji", async (t) => {
  const page = await begin(t);
  for (const [word, name] of [
    ["puppy", "Husky"],
    ["volcano", "Volcano"],
  ]) {
    await page.getByRole("button", { name: /^At the start:/ }).click();
    await field(page, "Search").fill(word);
    await press(page, name);
    await page.getByRole("button", { name: new RegExp(`^At the start: ${name}`, "i") }).waitFor();
  }
});

test("a scenery turns the first worksheet into roads in colour", async (t) => {
  const page = await begin(t);
  await page.getByText("Volcano", { exact: true }).click();
  assert.equal(await download(page), "maze.pdf");
  assert.match(shell("pdftotext got/maze.pdf -"), /grid.roads/);
  assert.match(shell("mutool trace got/maze.pdf | grep -c DeviceRGB"), /^\d{3}/);
});

const optionsOf = async (page) => new URLSearchParams((await page.url()).split("?")[1]);

test("two files of one name stay apart, and several can be excluded", async (t) => {
  const page = await begin(t, "#sheet?seed=1&size=5");
  shell("echo Ada >class.csv");
  await drop(page.locator("body"), "class.csv");
  const first = await previewOf(page);
  shell("echo Benjamin Longname >class.csv");
  await drop(page.locator("body"), "class.csv", "class (2).csv");
  assert.notEqual(await previewOf(page), first);
  await page.goBack();
  await page.reload();
  assert.equal(await previewOf(page), first);

  const exclude = page.locator(".control", { has: page.locator("label:text-is('Exclude')") });
  for (const seed of [1, 2]) {
    shell(`mazemake -q --seed ${seed} -o m.txt --save-plan plan.csv`);
    await drop(exclude, "plan.csv", seed > 1 ? "plan (2).csv" : "plan.csv");
  }
  assert.deepEqual((await optionsOf(page)).getAll("exclude"), ["plan.csv", "plan (2).csv"]);
});

test("a plan, a printer and All new each leave nothing stale", async (t) => {
  shell("mazemake book -q -n 2 -s 6 --seed 1 -o b.pdf --save-plan book.csv");
  const page = await begin(t, "#book?seed=1&count=2&another=1&press=ingram&spine=0.4in");
  await drop(page.locator("body"), "book.csv");
  await field(page, "Printer").selectOption("");
  assert.doesNotMatch(await commandOf(page), /--another|--spine/);
  await settled(page);
  await press(page, "Puzzles");
  const seen = new Set([await previewOf(page)]);
  for (let i = 0; i < 2; i++) {
    await press(page, "All new");
    seen.add(await previewOf(page));
  }
  assert.equal(seen.size, 3);
});

test("a picture whose size was fitted prints the maze that is shown", async (t) => {
  const options = "seed=1&size=fit&cell=40&width=1200&height=630";
  const page = await begin(t, `#web?${options}`);
  await page.evaluate(() => {
    window.open = (address) => document.body.setAttribute("data-opened", address);
  });
  await press(page, "Print");
  const opened = await page.getAttribute("body", "data-opened");
  const size = shell(`mazemake --${options.replaceAll("&", " --")} -f json | jq -r .recipe.size`);
  const printed = shell(`curl -fs --noproxy '*' '${url}${opened.slice(1)}' | pdftotext - -`);
  assert.match(printed, new RegExp(`seed.1.*size.${size.trim()}`));
});

test("an error stands beside its control, in its words, and the preview stays", async (t) => {
  const page = await begin(t, "#web?seed=1&size=9");
  const good = await previewOf(page);
  await field(page, "Line colour").fill("blu");
  assert.equal(await previewOf(page), good);
  assert.equal(
    await page.textContent(".wrong > .note"),
    "'blu' is not a colour; did you mean blue? ",
  );
  assert.equal(await page.textContent(".control.wrong > label"), "Line colour");
  await field(page, "Line colour").fill("white");
  await settled(page);
  assert.match(
    await page.textContent(".control:has(> label:text('Line colour')) .note"),
    /^“Line colour” and “Background” are the same/,
  );
  await page.goto(`${url}#sheet?seed=1&weave=2`);
  await press(page, "Check “Weave”");
  assert.equal(await page.evaluate(() => document.activeElement.value), "2");
});

test("the address holds the settings and files outlast a reload", async (t) => {
  shell(
    "mazemake pictures fish -o logo.svg; printf 'Name,Level\\nAda,2\\nBen,3\\n' >class.csv; cp /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf face.ttf",
  );
  const page = await begin(t);
  const [command, preview] = [await commandOf(page), await previewOf(page)];
  await press(page, "Another maze");
  assert.notEqual(await previewOf(page), preview);
  await page.goBack();
  await page.waitForFunction(
    (old) => document.querySelector("#command").textContent === old,
    command,
  );
  assert.equal(await previewOf(page), preview);
  await drop(page.getByRole("button", { name: /^At the finish/ }), "logo.svg");
  await drop(page.locator("#stage"), "class.csv");
  await drop(page.locator("#stage"), "face.ttf");
  const dropped = await previewOf(page);
  await page.reload();
  assert.equal(await previewOf(page), dropped);
  assert.match(
    await commandOf(page),
    /--finish-picture logo.svg .*--names class.csv --font face.ttf/,
  );
  assert.equal(await download(page, "logo.svg class.csv face.ttf"), "maze.pdf");
  const elsewhere = await begin(t, new URL(page.url()).hash);
  assert.match(await elsewhere.textContent(".wrong > .note"), /is not here: choose it again/);
});

test("every option has a labelled control, and nothing overflows a phone", async (t) => {
  const options = await (await fetch(`${url}options.json`)).json();
  assert.equal(options.length, Number(shell("mazemake --help | grep -cE '^  (-., |    )--'")) - 2);
  for (const job of ["sheet", "web", "book"]) {
    const page = await begin(t, `#${job}`, PHONE);
    await page.$$eval("details", (all) =>
      all.map((details) => details.toggleAttribute("open", true)),
    );
    const unnamed = await page.$$eval("input, select, textarea, button", (all) =>
      all
        .filter(
          (one) =>
            !(one.labels.length || one.ariaLabel || (one.tagName === "BUTTON" && one.textContent)),
        )
        .map((one) => one.outerHTML),
    );
    assert.deepEqual(unnamed, []);
    // Six are the page's own to choose, and some controls stand for two to four.
    assert.equal(
      await page.locator(".control").count(),
      options.length - 6 - { sheet: 4, web: 2, book: 1 }[job],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("text has enough contrast, by day and by night", async (t) => {
  const page = await begin(t);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const luminance = async (name) => {
      const hex = await page.evaluate(
        (own) => getComputedStyle(document.body).getPropertyValue(own),
        `--${name}`,
      );
      const levels = (hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex)
        .match(/\w\w/g)
        .map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * levels[0] + 0.7152 * levels[1] + 0.0722 * levels[2] + 0.05;
    };
    const pairs = ["ink", "quiet", "wrong", "warning"].flatMap((ink) =>
      ["ground", "panel", "field"].map((ground) => [ink, ground]),
    );
    for (const pair of [...pairs, ["on-accent", "accent"], ["ink", "tint"]]) {
      const [a, b] = await Promise.all(pair.map(luminance));
      assert.ok(Math.max(a / b, b / a) >= 4.5, `${colorScheme}: ${pair}`);
    }
  }
});

test("the keyboard alone makes a sheet", async (t) => {
  const page = await begin(t);
  const tabTo = async (name) => {
    for (let i = 0; i < 60; i++) {
      await page.keyboard.press("Tab");
      if (
        await page.evaluate(
          (own) =>
            (document.activeElement.ariaLabel ?? document.activeElement.textContent).startsWith(
              own,
            ),
          name,
        )
      )
        return;
    }
    assert.fail(`${name} cannot be reached`);
  };
  await tabTo("Shape:");
  await page.keyboard.press("Enter");
  await page.keyboard.type("whale\n");
  await tabTo("At the finish:");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await tabTo("Download");
  await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.match(await commandOf(page), /--shape whale --grid roads/);
});

test("long work shows its progress, and can be cancelled", async (t) => {
  const page = await begin(t, "#book?seed=1&count=900&grid=organic&difficulty=10");
  await page.click("#download");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  await press(page, "Cancel");
  await page.waitForSelector("#download:visible");
  assert.equal(await page.textContent("#notice"), "");
});
