// Repeating a request until the server answers it.

import { isUp, Overdue, Unavailable, withTimeout } from "./api.js";

/** A request that needs no search is reported as trouble after the first of these, and repeated after the second. */
const SILENCE_MS = 4000;
const TIMEOUT_MS = 15_000;
/** A search has no time limit here. The server's health is checked this often, and must answer this soon. */
const HEALTH_INTERVAL_MS = 2000;
const HEALTH_TIMEOUT_MS = 3000;
/** The pauses between attempts; the last one repeats. */
const RETRY_MS = [1000, 2000, 4000, 8000];

const SILENT = "The server is not answering yet. Your game is kept.";

/**
 * The result of `request(signal)`, however long the server is away. Only a refusal or `signal` ends the wait.
 * Trouble goes to `report({ message, retry })`, where `retry()` starts the next attempt at once.
 * `report(null)` withdraws it.
 */
export async function withRetries(request, { signal, isSearch = false, report }) {
  for (let failures = 0; ; failures++) {
    const attempt = new AbortController();
    const ended = AbortSignal.any([signal, attempt.signal]);
    const tell = (message) => ended.aborted || report(message && { message, retry: () => attempt.abort() });
    try {
      return await (isSearch ? attemptSearch : attemptQuickRequest)(request, ended, tell);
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

function attemptQuickRequest(request, signal, tell) {
  const silence = setTimeout(tell, SILENCE_MS, SILENT);
  return request(withTimeout(signal, TIMEOUT_MS)).finally(() => clearTimeout(silence));
}

function attemptSearch(request, signal, tell) {
  let isPending = true;
  const checks = setInterval(async () => {
    const isHealthy = await isUp(withTimeout(signal, HEALTH_TIMEOUT_MS));
    if (isPending) tell(isHealthy ? null : SILENT);
  }, HEALTH_INTERVAL_MS);
  return request(signal).finally(() => {
    isPending = false;
    clearInterval(checks);
  });
}

/** A wait that the signal cuts short. */
export function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    signal.addEventListener("abort", resolve);
    if (milliseconds !== Infinity) setTimeout(resolve, milliseconds);
  });
}
