// Asking again until the server answers.

import { Overdue, post, Unavailable } from "./api.js";

/** How long the server may be silent before the player is told. The request goes on. */
const SILENCE_MS = 4000;
/** The pauses between attempts; the last one repeats. */
const RETRY_MS = [1000, 2000, 4000, 8000];

/**
 * The answer of `api/PATH`, however long the server is away. Only a refusal or the signal ends the wait.
 * An attempt is given up after `timeout` milliseconds. Each setback goes to `report({ message, retry })`,
 * where `retry()` starts the next attempt at once.
 */
export async function insist(path, body, { signal, timeout, report }) {
  for (let failures = 0; ; failures++) {
    const attempt = new AbortController();
    const ended = AbortSignal.any([signal, attempt.signal]);
    const tell = (message) => ended.aborted || report({ message, retry: () => attempt.abort() });
    const silence = setTimeout(tell, SILENCE_MS, "The server is not answering yet. Your game is kept.");
    try {
      return await post(path, body, timeout, ended).finally(() => clearTimeout(silence));
    } catch (error) {
      if (error instanceof Unavailable) {
        tell(`${error.message} Your game is kept, and will go on by itself.`);
        await pause(RETRY_MS[failures] ?? RETRY_MS.at(-1), ended);
      } else if (error instanceof Overdue) {
        // The same search would take as long again, so the player decides when to repeat it.
        tell(`${error.message} Your game is kept. Try again, or choose a lower level.`);
        await pause(Infinity, ended);
      } else if (!(error instanceof DOMException)) {
        throw error; // an attempt that is aborted or times out throws a DOMException
      }
    }
    signal.throwIfAborted();
  }
}

/** A wait that the signal cuts short. */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    signal.addEventListener("abort", resolve);
    if (milliseconds !== Infinity) setTimeout(resolve, milliseconds);
  });
}
