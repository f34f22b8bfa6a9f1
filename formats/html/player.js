// Plays each maze on the page that is not yet being played.
(() => {
  /** @typedef {{x: number, y: number}} Point */
  /** @typedef {{to: Cell, bends: Point[], isTunnel: boolean}} Way */
  /** @typedef {Point & {ways: Way[], turns: number[]}} Cell */

  // Lengths are in twentieths of a cell.
  const CELL = 20;
  const KEYS = ["Up", "Right", "Down", "Left"];

  /** @type {(a: Point, b: Point) => number} */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  /** @type {(a: Point, b: Point, share: number) => Point} */
  const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

  /** @type {(a: Point, b: Point, length: number) => Point} */
  const towards = (a, b, length) => between(a, b, Math.min(length / distance(a, b), 0.5));

  /**
   * Each ends in a letter, from a for 0 to z for 25, which is a capital if the number is negative.
   * Any digits before it count 26s.
   * @type {(text: string) => number[]}
   */
  const numbers = (text) =>
    [...text.matchAll(/(\d*)(\D)/g)].map(
      ([, digits, letter]) => (26 * +digits + parseInt(letter, 36) - 10) * (letter < "a" ? -1 : 1),
    );

  /**
   * Each word is a cell: its step from the last, and then its passages to later cells. A passage is
   * how much later (negative for a tunnel). One that bends follows a slash, and has the steps from
   * the cell to its bends after it.
   * @param {string} text
   */
  function readCells(text) {
    const words = text.split(" ").map((word) => word.split("/").map(numbers));
    let x = 0;
    let y = 0;
    /** @type {Cell[]} */
    const cells = words.map(([step]) => {
      x += step[0];
      y += step[1];
      return { x, y, ways: [], turns: [0, 0, 0, 0] };
    });
    cells.forEach((cell, i) => {
      const [[, , ...straight], ...bent] = words[i];
      for (const [later, ...steps] of [...straight.map((later) => [later]), ...bent]) {
        const to = cells[i + Math.abs(later)];
        const bends = steps.flatMap((x, k) =>
          k % 2 ? [] : { x: cell.x + x, y: cell.y + steps[k + 1] },
        );
        cell.ways.push({ to, bends, isTunnel: later < 0 });
        to.ways.push({ to: cell, bends: [...bends].reverse(), isTunnel: later < 0 });
      }
    });
    return cells;
  }

  /** @type {(from: Point, to: Point) => number[]} How far it is in the direction of each key. */
  const bearings = (from, to) => [from.y - to.y, to.x - from.x, to.y - from.y, from.x - to.x];

  /**
   * The cells that each arrow key leads to. Every way gets a key of its own if that can be, and
   * otherwise takes turns on its nearest. A key that is left over takes any way that is near it.
   * @param {Cell} cell
   */
  function waysByKey(cell) {
    const next = cell.ways.map((way) => way.to);
    const fits = next.map((to) => bearings(cell, to).map((far) => far / distance(cell, to)));
    /** @type {(key: number, taken: number[]) => [number, number[]]} */
    const assign = (key, taken) => {
      if (key > 3) return [0, taken];
      let best = assign(key + 1, [...taken, -1]);
      fits.forEach((fit, way) => {
        if (fit[key] < 0.3 || taken.includes(way)) return;
        const [score, all] = assign(key + 1, [...taken, way]);
        if (score + 2 + fit[key] > best[0]) best = [score + 2 + fit[key], all];
      });
      return best;
    };
    const chosen = assign(0, [])[1];
    return chosen.map((own, key) => {
      const ways = next.filter(
        (_, way) =>
          way === own ||
          (!chosen.includes(way) && fits[way].indexOf(Math.max(...fits[way])) === key),
      );
      return { ways, spare: next.find((_, way) => fits[way][key] > 0.45) };
    });
  }

  /**
   * Breadth first, by any step that `allows`. Gives the cell before each that was reached.
   * @param {Cell} from
   * @param {(from: Cell, to: Cell) => boolean} allows
   */
  function explore(from, allows) {
    const before = new Map([[from, from]]);
    for (const [cell] of before)
      for (const { to } of cell.ways) if (!before.has(to) && allows(cell, to)) before.set(to, cell);
    return before;
  }

  /** @type {(before: Map<Cell, Cell>, cell: Cell) => Cell[]} Back to where exploring began. */
  const wayBack = (before, cell) => {
    const cells = [cell];
    for (let last = before.get(cell); last && last !== cells.at(-1); last = before.get(last))
      cells.push(last);
    return cells;
  };

  /** @type {(points: Point[]) => string} With round corners, and no doubling back. */
  function line(points) {
    const kept = points.filter((p, i) => {
      const [a, b] = [points[i - 1], points[i + 1]];
      if (!a || !b) return true;
      const [before, after] = [distance(a, p), distance(p, b)];
      const cosine = (before ** 2 + after ** 2 - distance(a, b) ** 2) / (2 * before * after);
      return cosine < 0.9;
    });
    /** @type {(p: Point) => string} */
    const at = (p) => `${p.x.toFixed(1)} ${p.y.toFixed(1)}`;
    return kept
      .map((p, i) => {
        const [a, b] = [kept[i - 1], kept[i + 1]];
        return !a
          ? `M${at(p)}`
          : !b
            ? `L${at(p)}`
            : `L${at(towards(p, a, 8))}Q${at(p)} ${at(towards(p, b, 8))}`;
      })
      .join("");
  }

  /** @type {(points: Point[]) => (Point & {after: number})[]} Places a few units apart. */
  const places = (points) =>
    points.slice(1).flatMap((to, after) => {
      const count = Math.ceil(distance(points[after], to) / 3);
      return [...Array(count).keys()].map((i) => ({
        ...between(points[after], to, i / count),
        after,
      }));
    });

  /**
   * Where the way out of a long cell runs back beside the way in, the line crosses over rather than
   * go to the cell's middle. Both ways begin at that middle; the result leads in and then out.
   * @type {(back: Point[], onward: Point[]) => Point[]}
   */
  function direct(back, onward) {
    const outward = places(onward);
    for (const [i, from] of [...places(back).entries()].reverse()) {
      const to = outward.find((place, k) => i + k > 12 && distance(from, place) < 7);
      if (to)
        return [...back.slice(from.after + 1).reverse(), from, to, ...onward.slice(to.after + 1)];
    }
    return [...back.slice(1).reverse(), ...onward];
  }

  /** @type {(cells: Cell[], first: Point[], last: Point[]) => string} Broken under bridges. */
  function pathThrough(cells, first, last) {
    let path = "";
    let points = [...first, cells[0]];
    let arrival = 0; // where the way into the last cell begins, among the points
    /** @type {(onward: Point[]) => void} */
    const goOn = (onward) => {
      const back = points.splice(arrival).reverse();
      points.push(...direct(back, [back[0], ...onward]));
      arrival = Math.max(points.length - onward.length - 1, 0);
    };
    cells.slice(1).forEach((cell, i) => {
      const way = cells[i].ways.find(({ to }) => to === cell);
      if (way?.isTunnel) {
        path += line([...points, between(cells[i], cell, 0.22)]);
        points = [between(cells[i], cell, 0.78)];
        arrival = 0;
      }
      goOn([...(way?.bends ?? []), cell]);
    });
    goOn(last);
    return path + line(points);
  }

  /** @type {(board: Element, at: Point, size: number) => void} */
  function throwConfetti(board, at, size) {
    for (let i = 0; i < 70; i++) {
      const piece = document.createElementNS("http://www.w3.org/2000/svg", "path");
      const [angle, reach] = [Math.random() * 7, size * Math.sqrt(Math.random())];
      const [x, y] = [at.x + reach * Math.cos(angle), at.y + reach * Math.sin(angle)];
      piece.setAttribute("d", `M0 0h${size / 25}`);
      piece.style.cssText = `stroke:hsl(${i * 47} 90% 58%);stroke-width:${size / 30}`;
      board.append(piece);
      piece.animate(
        {
          transform: [
            `translate(${at.x}px,${at.y}px) rotate(0deg)`,
            `translate(${x}px,${y}px) rotate(${i * 9}deg)`,
            `translate(${x}px,${y + size / 4}px) rotate(${i * 13}deg)`,
          ],
          opacity: [1, 1, 0],
          easing: "ease-out",
        },
        1500 + i * 12,
      ).onfinish = () => piece.remove();
    }
  }

  /** @param {HTMLElement} root */
  function play(root) {
    /** @type {(selector: string) => HTMLElement & SVGGraphicsElement} */
    const find = (selector) => /** @type {any} */ (root.querySelector(selector));
    const [svg, board, message] = ["svg", ".maze-trail", ".maze-message"].map(find);
    const [hintPath, trailPath, ...marks] = board.children;
    const words = root.dataset;
    const advice = message.textContent;
    const cells = readCells(board.dataset.cells ?? "");
    // The two ends' cells, and then the points at which a trail enters and leaves.
    const ends = numbers(board.dataset.ends ?? "");
    const [start, finish] = [cells[ends[0]], cells[ends[1]]];
    const gaps = [start, finish].map((cell, i) =>
      [{ x: ends[2 + 2 * i], y: ends[3 + 2 * i] }].filter((gap) => distance(gap, cell) > 1),
    );
    let trail = [start];
    /** @type {Cell[]} What is left to walk of the last hint. */
    let ahead = [];
    let [moves, hints, began, ticker] = [0, 0, 0, 0];
    /** @type {Point | null} */
    let finger = null;

    const head = () => trail[trail.length - 1];
    const isSolved = () => words.state === "solved";
    const seconds = () => (began ? (Date.now() - began) / 1000 : 0);
    /** @type {(key: number) => string | undefined} */
    const keyName = (key) => words[KEYS[key].toLowerCase()];
    /** @type {(text: string) => void} */
    const say = (text) => {
      find("[role=status]").textContent = text;
    };

    function showTime() {
      const whole = Math.floor(seconds());
      const time = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
      find("[role=timer]").textContent = time;
      return time;
    }

    /** @type {(cell: Cell) => string} */
    const clueIn = (cell) => find(`[data-at="${cell.x},${cell.y}"]`)?.textContent ?? "";

    function describe() {
      const ways = waysByKey(head()).flatMap(({ ways }, key) =>
        ways.map((to) => `${keyName(key)} ${clueIn(to)}`.trim()),
      );
      const goal = bearings(head(), finish).flatMap((far, key) =>
        far < CELL / 2 ? [] : `${Math.round(far / CELL)} ${keyName(key)}`,
      );
      if (!isSolved())
        say(
          `${clueIn(head())} ${words.ways}: ${ways.join(", ")}. ${words.finish}: ${goal.join(", ")}.`.trim(),
        );
    }

    function draw() {
      const leaving = ahead.at(-1) === finish ? gaps[1] : [];
      hintPath.setAttribute("d", ahead[1] ? pathThrough(ahead, [], leaving) : "");
      trailPath.setAttribute("d", pathThrough(trail, gaps[0], isSolved() ? gaps[1] : []));
      for (const mark of marks) {
        mark.setAttribute("cx", `${head().x}`);
        mark.setAttribute("cy", `${head().y}`);
      }
    }

    function win() {
      clearInterval(ticker);
      words.state = "solved";
      message.textContent = `${words.certificate} ${showTime()}`;
      say(message.textContent);
      ahead = [];
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
        throwConfetti(
          board,
          between(finish, start, 0.5),
          Math.max(Math.sqrt(cells.length) * CELL * 0.6, 3 * CELL),
        );
      root.dispatchEvent(
        new CustomEvent("mazemake:solved", {
          bubbles: true,
          detail: { seconds: seconds(), moves, hints },
        }),
      );
    }

    /** @param {Cell} cell A neighbour of the head, or any cell of the trail, which is cut back to it. */
    function step(cell) {
      if (isSolved()) return;
      if (!began) {
        began = Date.now();
        ticker = window.setInterval(showTime, 250);
        words.state = "playing";
      }
      moves++;
      if (cell === ahead[1]) ahead.shift();
      trail.length = trail.lastIndexOf(cell) + 1 || trail.push(cell);
      if (cell === finish) win();
    }

    function restart() {
      clearInterval(ticker);
      trail = [start];
      [moves, hints, began] = [0, 0, 0];
      words.state = "ready";
      message.textContent = advice;
      ahead = [];
      showTime();
      draw();
    }

    function hint() {
      ahead = wayBack(
        explore(finish, () => true),
        head(),
      ).slice(0, 8);
      if (!ahead[1]) return;
      hints++;
      draw();
      waysByKey(head()).forEach(({ ways }, key) => {
        if (!ways.includes(ahead[1])) return;
        head().turns[key] = ways.indexOf(ahead[1]);
        say(`${find("[name=hint]").textContent}: ${keyName(key)}`);
      });
    }

    /**
     * The head goes only by steps that bring it no farther from the finger, so it rounds a corner
     * that the finger cut, but not a wall that the finger crossed.
     * @param {Point} point
     */
    function approach(point) {
      const far = distance(head(), point);
      if (far > 4 * CELL) return;
      const before = explore(
        head(),
        (from, to) => distance(to, point) < Math.min(distance(from, point) + 3, far + 3),
      );
      let best = head();
      for (const [cell] of before)
        if (distance(cell, point) < distance(best, point) - 2) best = cell;
      wayBack(before, best).reverse().slice(1).forEach(step);
    }

    /** @type {(from: Point, to: Point) => void} A quick finger skips the points between. */
    function follow(from, to) {
      const count = Math.ceil(distance(from, to) / 5) || 1;
      for (let i = 1; i <= count; i++) approach(between(from, to, i / count));
      finger = to;
      draw();
    }

    /** @type {(event: PointerEvent) => Point} */
    const pointOf = (event) =>
      new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());

    // A press near the head goes on from it, even if it lands on the trail in the next corridor.
    svg.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button) return;
      const point = pointOf(event);
      const earlier = trail.find((cell) => distance(cell, point) < CELL / 2);
      const reach = Math.max(1.6 * CELL, 28 / (board.getScreenCTM()?.a ?? 1));
      if (earlier && distance(head(), point) > reach) step(earlier);
      svg.setPointerCapture(event.pointerId);
      follow(head(), point);
    });
    svg.addEventListener("pointermove", (event) => {
      if (finger && event.isPrimary) follow(finger, pointOf(event));
    });
    svg.addEventListener("lostpointercapture", () => {
      finger = null;
      describe();
    });

    // A maze that is all of its page takes the keys without being clicked first.
    const isAlone = () => root.parentNode === document.body && document.body.children.length === 1;
    document.addEventListener("keydown", (event) => {
      const key = KEYS.indexOf(event.key.replace("Arrow", ""));
      if (
        key < 0 ||
        isSolved() ||
        event.altKey ||
        event.ctrlKey ||
        event.metaKey ||
        !(root.contains(document.activeElement) || isAlone())
      )
        return;
      event.preventDefault();
      const { ways, spare } = waysByKey(head())[key];
      const to = ways[head().turns[key]++ % ways.length] ?? spare;
      if (to) step(to);
      draw();
      describe();
    });
    root.addEventListener("focus", describe);
    find("[name=restart]").onclick = () => {
      restart();
      describe();
    };
    find("[name=hint]").onclick = hint;
    find("[name=print]").onclick = () => print();
    restart();
  }

  for (const root of document.querySelectorAll(".mazemake:not([data-state])"))
    play(/** @type {HTMLElement} */ (root));
})();
