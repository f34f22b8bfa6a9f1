// Taking a book's plans out of its download.

const [DIRECTORY_END, ENTRY] = [0x06054b50, 0x02014b50];

/** @type {(zip: Blob) => Promise<{plan?: File, earlier: File[]}>} Its own, and its earlier volumes'. */
export async function plansIn(zip) {
  /** @type {{plan?: File, earlier: File[]}} */
  const found = { earlier: [] };
  const view = new DataView(await zip.arrayBuffer());
  /** @type {(at: number) => number} */
  const short = (at) => view.getUint16(at, true);
  /** @type {(at: number) => number} */
  const long = (at) => view.getUint32(at, true);
  try {
    let end = view.byteLength - 22;
    while (long(end) !== DIRECTORY_END) end--;
    for (
      let at = long(end + 16);
      long(at) === ENTRY;
      at += 46 + short(at + 28) + short(at + 30) + short(at + 32)
    ) {
      const path = await zip.slice(at + 46, at + 46 + short(at + 28)).text();
      const name = path.replace(/.*\//, "");
      if (!/^[^.].*\.csv$/i.test(name)) continue;
      const header = long(at + 42);
      const first = header + 30 + short(header + 26) + short(header + 28);
      const stored = zip.slice(first, first + long(at + 20)).stream();
      const plain = short(at + 10)
        ? stored.pipeThrough(new DecompressionStream("deflate-raw"))
        : stored;
      const file = new File([await new Response(plain).blob()], name);
      if (/(^|\/)earlier\/[^/]*$/.test(path)) found.earlier.push(file);
      else found.plan ??= file;
    }
  } catch {
    // It is no zip, or is cut short.
  }
  return found;
}
