import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, open, PHONE, scratch, shell } from "./support.js";

// As the desktop's menu starts it.
const entry = readFileSync(new URL("../../cli/serve/mazemake.desktop", import.meta.url), "utf8");
const [program, ...words] = entry.match(/^Exec=(.*)/m)[1].split(" ");
const server = spawn(program, [...words, "--port", "0", "--no-open"], {
  stdio: ["ignore", "pipe", "inherit"],
});
const url = `${(await once(server.stdout, "data"))[0]}`.trim();
after(() => server.kill());

const settled = (page) => page.waitForSelector("#stage[aria-busy=false]");
const commandOf = (page) => page.textContent("#command");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const field = (page, label) => page.getByLabel(label, { exact: true });

const tile = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByLabel(name, { exact: true }).check();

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
    for plan in $(find ../got -path '*/earlier/*'); do cmp $plan $(basename $plan); done
    rm -rf words.txt ${inputs} ../got/earlier; diff -r ../got .`);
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
  const lesson = page.getByRole("combobox", { name: "Lesson" });
  await lesson.selectOption("Times tables");
  await tile(page, "Lesson", "7");
  await page.getByRole("group", { name: "Cells" }).getByLabel("Boxes").check();
  await settled(page);
  assert.match(await commandOf(page), /^(?=.*--grid boxes).*--quiz times:7/);
  assert.equal(await download(page), "maze.pdf");
  await tile(page, "Kind of puzzle", "Keys");
  await settled(page);
  assert.match(await commandOf(page), /^(?!.*(--quiz|boxes)).*--puzzle keys/);
  assert.equal(await download(page), "maze.pdf");
});

test("a lesson is one choice, a theme can be taken back, and a picture has no paper", async (t) => {
  const page = await begin(t);
  const first = await commandOf(page);
  await tile(page, "Theme", "Space");
  await page.getByRole("group", { name: "Theme" }).getByLabel("None").check();
  assert.deepEqual((await commandOf(page)).split(" ").sort(), first.split(" ").sort());
  const lesson = page.getByRole("combobox", { name: "Lesson" });
  await lesson.selectOption("Counting in steps");
  await lesson.selectOption("Spelling words");
  await field(page, "Words, one a line").fill("");
  await field(page, "Words, one a line").fill("carrot");
  assert.match(await commandOf(page), /^(?!.*--multiples).*--spell carrot/);
  assert.equal(await download(page), "maze.pdf");
  await field(page, "Format").selectOption("png");
  await settled(page);
  assert.doesNotMatch(await commandOf(page), /--paper/);
  assert.match(await page.textContent("#notice"), /^Only a PDF shows/);
  await tile(page, "Cells", "Flowing");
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
  await field(page, "Also the answers, in files of their own").check();
  assert.equal(await download(page), "answer-1.svg answer-2.svg maze-1.svg maze-2.svg");
});

test("a book with its cover, in which one puzzle is replaced", async (t) => {
  const page = await begin(t);
  await choose(page, "Book");
  await tile(page, "Theme", "Space");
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
  assert.equal(await download(page), "lift-off-cover.pdf lift-off-plan.csv lift-off.pdf");
  assert.equal(
    `of ${shell("pdfinfo got/lift-off.pdf | awk '/^Pages/ {printf $2}'")}`,
    await page.textContent("#pages"),
  );
  assert.match(shell("pdftotext got/lift-off-cover.pdf -"), /Lift Off/);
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
  await page.getByRole("button", { name: /^At the finish:/ }).click();
  for (const word of "sweet plane boat bike ladybird lorry fruit t-rex halloween".split(" ")) {
    await field(page, "Search").fill(word);
    await page.locator("#picker li:not([hidden])").first().waitFor();
  }
  await field(page, "Search").fill("car");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "At the finish: Car", exact: true }).waitFor();
});

test("the first worksheet is roads in colour, and every tile has its picture", async (t) => {
  const page = await begin(t);
  for (const job of ["Web picture", "Book", "Worksheet"]) {
    await choose(page, job);
    await page.waitForFunction(() =>
      [...document.querySelectorAll("#controls img")].every(
        (image) => image.naturalWidth && !image.src.includes("closed-book"),
      ),
    );
  }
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

  const exclude = page.locator(".control", { has: page.locator("label:text('Earlier volumes')") });
  await choose(page, "Book");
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
  await field(page, "Printer").selectOption("ingram");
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
  await press(page, "Check “Ways that cross”");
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

test("every control has a label, More is short, and nothing overflows a phone", async (t) => {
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
    assert.ok((await page.locator(".more .control").count()) <= 12);
    assert.doesNotMatch(await page.textContent("#controls"), /--[a-z]/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("spelling words get a sheet each, and the pupils are shown as they were read", async (t) => {
  const page = await begin(t);
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("Spelling words");
  await field(page, "Words, one a line").fill("frog\nnewt\n");
  assert.equal(await download(page), "maze.pdf");
  assert.match(shell("pdfinfo got/maze.pdf"), /Pages: +2\n/);
  await field(page, "Words, one a line").fill("frog");
  await field(page, "Names, one a line").fill("Name\n1. Ada\n2. محمد");
  await field(page, "How many each").fill("2");
  await field(page, "Names, one a line").fill("Name\nAda\nمحمد\nCy");
  await settled(page);
  assert.deepEqual(await page.locator(".pupils li").allTextContents(), ["Ada", "محمد", "Cy"]);
  assert.equal(await page.textContent("#pages"), "of 6");
  assert.equal(await page.textContent("#notice"), "");
});

test("a choice that made way for another comes back, and so do a job's settings", async (t) => {
  const page = await begin(t, "#sheet?seed=1&age=7&shape=rabbit&grid=organic&start-picture=bunny");
  const sorted = async () => [...(await optionsOf(page))].sort();
  const first = await sorted();
  for (const [group, ...passed] of [
    ["Cells", "Rings", "Flowing"],
    ["Theme", "Space", "Classic", "None"],
    ["Scenery", "Reef", "Town", "None"],
    ["Kind of puzzle", "Trace", "Find the way"],
  ]) {
    for (const name of passed) await tile(page, group, name);
    assert.deepEqual(await sorted(), first, group);
  }
  await choose(page, "Web picture");
  await page.reload();
  await choose(page, "Worksheet");
  assert.deepEqual(await sorted(), first);
});

test("a book's zip brings it back, its strip turns to a puzzle, and the next volume is new", async (t) => {
  const page = await begin(t, "#book");
  await page.getByRole("spinbutton", { name: "Puzzles" }).fill("6");
  await field(page, "Title").fill("  ");
  await settled(page);
  assert.doesNotMatch(await commandOf(page), /--title/);
  const more = (await page.textContent(".wrong > .note")).match(/(\d+) more puzzles/)[1];
  await press(page, "Print");
  assert.equal(await page.evaluate(() => document.activeElement.value), "6");
  await page.getByRole("spinbutton", { name: "Puzzles" }).fill(`${6 + Number(more)}`);
  await field(page, "Title").fill('Zoë’s "Big", Book');
  await tile(page, "Cover layout", "Band");
  await settled(page);
  const facts = await page.textContent("#facts");
  assert.match(facts, /^\d+ puzzles · \d+ pages · spine 0\.\d+ in/);
  await page.locator("#strip").getByRole("button", { name: "Puzzle 3", exact: true }).click();
  await settled(page);
  assert.equal(await page.inputValue("#page"), "7");
  await download(page);
  shell("rm -rf first; mv got first");
  const [zip] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(zip.suggestedFilename(), "zoë-s-big-book.zip");
  await zip.saveAs(`${scratch}/book.zip`);

  const later = await begin(t);
  shell("cp first/*.csv .");
  await drop(later.locator("body"), "book.zip", "--plan");
  await settled(later);
  assert.equal(await later.textContent("#facts"), facts);
  assert.equal(await field(later, "Title").inputValue(), 'Zoë’s "Big", Book');
  assert.equal(
    await later.getByRole("spinbutton", { name: "Puzzles" }).inputValue(),
    facts.split(" ")[0],
  );
  const [again] = await Promise.all([later.waitForEvent("download"), later.click("#download")]);
  await again.saveAs(`${scratch}/again.zip`);
  shell("rm -rf again; unzip -qd again again.zip; diff -r -x '*.csv' first again");

  assert.match(await commandOf(later), /^(?=.*--stock color).*--cover-style band/);
  await press(later, "Next volume");
  await later.waitForFunction(() =>
    document.querySelector("#command").textContent.includes("--exclude"),
  );
  assert.match(await download(later, "zoë-s-big-book-plan.csv"), /volume-2\.pdf/);
  assert.equal(
    shell(
      "cat first/*.csv got/*.csv | grep -oE ',n[0-9a-f]{16}' | sort | uniq -c | awk '{print $1}' | uniq",
    ),
    "1\n",
  );

  const [second] = await Promise.all([later.waitForEvent("download"), later.click("#download")]);
  await second.saveAs(`${scratch}/second.zip`);
  const third = await begin(t);
  await drop(third.locator("body"), "second.zip", "--plan");
  await settled(third);
  const [copy] = await Promise.all([third.waitForEvent("download"), third.click("#download")]);
  await copy.saveAs(`${scratch}/copy.zip`);
  // Its own plan is saved anew, as the first volume's was above.
  shell(
    "for zip in second copy; do unzip -qd $zip $zip.zip; done; diff -r -x '*2-plan*' second copy",
  );
  await press(third, "Next volume");
  await third.waitForFunction(() =>
    document.querySelector("#command").textContent.includes("Volume 3"),
  );
  assert.match(
    await commandOf(third),
    /--exclude \S*book-plan.csv.* --exclude \S*volume-2-plan.csv/,
  );
});

test("a photograph and a logo each get what suits them, in either order with the size", async (t) => {
  shell(`mazemake pictures fish -o fish.svg; rsvg-convert -w 300 fish.svg >logo.png; echo x >list.xlsx
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><filter id="f"><feTurbulence baseFrequency=".02"/></filter><rect width="300" height="200" filter="url(#f)"/></svg>' | rsvg-convert -b white >photo.png`);
  const commands = [];
  for (const isSizeFirst of [true, false]) {
    const page = await begin(t, "#web?seed=1&heatmap=yes&width=800&height=800");
    const size = () =>
      page.getByRole("combobox", { name: "Picture size" }).selectOption("1200x630");
    if (isSizeFirst) await size();
    await drop(page.locator("body"), "logo.png");
    if (!isSizeFirst) await size();
    commands.push([...(await optionsOf(page))].sort());
    assert.match(await commandOf(page), /--shape logo.png --tint/);
  }
  assert.deepEqual(commands[0], commands[1]);
  const page = await begin(t, "#web");
  await drop(page.locator("body"), "photo.png");
  assert.match(await commandOf(page), /--photo photo.png --tint/);
  assert.equal(await download(page, "photo.png"), "maze.png");
  await tile(page, "Use it as", "Outline alone");
  await press(page, "Remove");
  assert.match(await commandOf(page), /^(?=.*--grid hex).*--difficulty 6/);
  await field(page, "Format").selectOption("pdf");
  assert.equal(await download(page), "maze.pdf");
  await field(page, "Format").selectOption("svg");
  await field(page, "Repeats, as a background").check();
  assert.equal(await download(page), "maze.svg");
  await drop(page.locator("body"), "list.xlsx", "mazemake");
  await page.getByText("save it as CSV first").waitFor();
  assert.doesNotMatch(await commandOf(page), /xlsx/);
});

test("choices that meet each give a preview, and none is lost", async (t) => {
  const sheet = await begin(t, "#sheet?seed=1&quiz=times&grid=boxes");
  await tile(sheet, "Scenery", "Reef");
  await settled(sheet);
  assert.match(await commandOf(sheet), /^(?=.*--grid boxes).*--scenery reef/);
  assert.equal(await download(sheet), "maze.pdf");

  shell("mazemake pictures fish -o fish.svg; rsvg-convert -w 300 fish.svg >logo.png");
  const web = await begin(t, "#web?seed=1");
  await drop(web.locator("body"), "logo.png");
  for (const [group, other, back] of [
    ["Cells", "Rings", "Flowing"],
    ["Style", "Paths", "Walls"],
  ]) {
    await tile(web, group, other);
    await settled(web);
    assert.doesNotMatch(await commandOf(web), /--tint/);
    assert.equal(await web.locator(".wrong").count(), 0);
    await tile(web, group, back);
    assert.match(await commandOf(web), /^(?=.*--shape logo.png).*--tint/);
  }
  await field(web, "Repeats, as a background").check();
  await settled(web);
  assert.match(await web.getAttribute("#stage", "style"), /url\(/);
});

test("an opened book asks for the files that its rows name, and can take another theme", async (t) => {
  shell(`mazemake -q -s 3 --seed 1 --color red -o own.png
    mazemake book -q -n 2 --theme space --start-picture own.png --seed 1 -o b.pdf --save-plan own.csv`);
  const page = await begin(t, "#book");
  await drop(page.locator("body"), "own.csv");
  await settled(page);
  assert.match(await page.textContent("body"), /own.png.* is not here/);
  await drop(page.locator("body"), "own.png", "own.csv");
  await page.getByText("2 puzzles").waitFor();
  assert.doesNotMatch(await commandOf(page), /--cover-picture/);
  await tile(page, "Theme", "Ocean");
  await settled(page);
  assert.match(await commandOf(page), /^(?!.*--plan)(?=.*--count 2).*--theme ocean/);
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
  await page.getByRole("button", { name: "Shape: Whale" }).waitFor();
  await tabTo("At the finish:");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await tabTo("Download");
  await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.match(await commandOf(page), /--shape whale --grid hex/);
});

test("long work shows its progress, and can be cancelled", async (t) => {
  const page = await begin(t, "#book?seed=1&count=900&grid=organic&difficulty=10");
  await page.click("#download");
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  assert.notEqual(await page.evaluate(() => document.activeElement.id), "cancel");
  await press(page, "Cancel");
  await page.waitForSelector("#download:visible");
  assert.equal(await page.textContent("#notice"), "");
});
