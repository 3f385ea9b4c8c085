// Repeating a request until the server answers it.

import { isUp, Overdue, Server, Unavailable, withTimeout } from "./api.js";

/** A request that needs no search is reported as trouble after this long. */
const SILENCE_MS = 4000;
/** During a search, the server's health is checked this often, and must answer this soon. */
const HEALTH_INTERVAL_MS = 2000;
const HEALTH_TIMEOUT_MS = 3000;
/** The pauses between attempts; the last one repeats. */
const RETRY_MS = [1000, 2000, 4000, 8000];

const SILENT = `${Server} is not answering yet. Your game is kept.`;
const LONG_SEARCH = "The search ran out of time. Your game is kept. Try again, or choose a lower level.";
const LONG_REPLAY = "The rules gave no result: one of their templates may never end. Your game is kept.";

/**
 * The result of `request(signal)`, however long the server is away. Only a refusal or `signal` ends the wait.
 * An attempt has no time limit here, as a second one would only queue behind the first.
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
        // The same request would take as long again, so the player decides when to repeat it.
        tell(isSearch ? LONG_SEARCH : LONG_REPLAY);
        await pause(Infinity, ended);
      } else if (!(error instanceof DOMException)) {
        throw error; // an attempt that is aborted throws a DOMException
      }
    }
    signal.throwIfAborted();
  }
}

function attemptQuickRequest(request, signal, tell) {
  const silence = setTimeout(tell, SILENCE_MS, SILENT);
  return request(signal).finally(() => clearTimeout(silence));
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
