// Talking to the move server.

/** The server understood, and asking again would not help: an illegal position, or too long a search. */
export class Refused extends Error {
  constructor(cause, status) {
    super(cause);
    this.isIllegal = status !== 504;
  }
}

/** The server is down or busy. Asking again may help. */
export class Unreachable extends Error {}

const REFUSALS = [413, 422, 504];

/** The answer of `api/PATH`. Once `signal` is aborted this only throws, so a stale reply is never seen. */
export async function post(path, body, signal) {
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`api/${path}`, { method: "POST", headers, body: JSON.stringify(body), signal });
    answer = await response.json();
  } catch {
    // No connection, or a proxy's error page: either way there is no answer.
  }
  signal?.throwIfAborted();
  if (answer && response.ok) return answer;
  if (answer && REFUSALS.includes(response.status)) throw new Refused(answer.detail, response.status);
  throw new Unreachable(response?.status === 503 ? "The server is busy." : "The server cannot be reached.");
}
