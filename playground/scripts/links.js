// A program in a link: `#v=1&file=NAME&code=TEXT`, where TEXT is UTF-8, compressed by zlib, in base64url.

const VERSION = "1";
const FILE_NAME = /^[\w-]{1,60}\.py$/;
export const DEFAULT_FILE = "main.py";
const MOST_BYTES = 500_000;
const TOO_LONG = `its program is over ${MOST_BYTES / 1000} kB`;

/** Rejects with the reason, in words, if the program does not fit in a link. */
export async function encodeLink({ file, source }) {
  const text = new Blob([source]);
  if (text.size > MOST_BYTES) throw new Error(TOO_LONG);
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${new URLSearchParams({ v: VERSION, file, code })}`;
}

/** `{ file, source }` from a link's fields. Rejects with the reason, in words. */
export async function decodeLink(fields) {
  if (!fields.has("v") || !fields.has("code")) throw new Error("it is cut short, or is no link to a program");
  if (fields.get("v") !== VERSION) throw new Error("it was made by another version of this site");
  const file = FILE_NAME.test(fields.get("file")) ? fields.get("file") : DEFAULT_FILE;
  let bytes = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const base64 = fields.get("code").replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const text = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return { file, source: await new Response(text).text() };
  } catch {
    throw new Error(bytes > MOST_BYTES ? TOO_LONG : "it is cut short or damaged"); // zlib has a checksum
  }
}
