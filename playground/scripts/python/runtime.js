// Downloading Python, once for a page. Every worker of that page is started from these parts.

/** A download that gets nothing for this long has failed. */
const SILENCE_MS = 30_000;
const MEGABYTE = 1e6;

/** `report(fraction, words)` is told of the progress. A failure rejects with its reason, in words. */
export async function loadRuntime(report) {
  if (!globalThis.WebAssembly) throw new Error("this browser has no WebAssembly, or has it turned off");
  const parts = Object.entries(PYTHON_PARTS);
  const total = parts.reduce((sum, [, { size }]) => sum + size, 0);
  const downloads = new AbortController();
  let loaded = 0;
  let silence;

  function count(bytes) {
    if (downloads.signal.aborted) return;
    loaded += bytes;
    clearTimeout(silence);
    silence = setTimeout(() => downloads.abort(), SILENCE_MS);
    report(loaded / total, `Loading Python: ${Math.round(loaded / MEGABYTE)} of ${Math.round(total / MEGABYTE)} MB`);
  }

  async function load([name, { path }]) {
    const contents = await download(path, count, downloads.signal);
    return [name, name === "wasm" ? await WebAssembly.compile(contents) : new Blob([contents], { type: "text/javascript" })];
  }

  try {
    count(0);
    return Object.fromEntries(await Promise.all(parts.map(load)));
  } finally {
    clearTimeout(silence);
    downloads.abort();
  }
}

async function download(path, count, signal) {
  const response = await request(path, { signal });
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer().catch(() => {
    throw new Error(`${path} arrived incomplete or damaged`);
  });
}

/** As `fetch`, but it rejects unless the file is there, and says why. */
export async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error(`${path} could not be fetched; check your connection`);
  });
  if (!response.ok) throw new Error(`the host answered ${response.status} for ${path}`);
  return response;
}
