// Talking to the move server.

/** The server refused the request, so repeating it would not help. For an illegal move, `reason` says why. */
export class Refused extends Error {
  constructor({ detail, cause }) {
    super(detail);
    this.reason = cause ?? detail;
  }
}

/** The search ran past the server's deadline. */
export class Overdue extends Error {}

/** The server is down, busy or broken. Asking again may help. */
export class Unavailable extends Error {}

/**
 * The answer of `api/PATH`. After `timeout` milliseconds, or once `cancel` is aborted, this only throws,
 * so a stale reply is never seen.
 */
export async function post(path, body, timeout, cancel) {
  const signal = AbortSignal.any([AbortSignal.timeout(timeout), cancel].filter(Boolean));
  let response, answer;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`api/${path}`, { method: "POST", headers, body: JSON.stringify(body), signal });
    answer = await response.json();
  } catch {
    // No connection, or a proxy's error page: either way there is no answer.
  }
  signal.throwIfAborted();
  if (answer && response.ok) return answer;
  if (answer && response.status === 422) throw new Refused(answer);
  if (response?.status === 504) throw new Overdue("The server ran out of time.");
  if (response?.status === 503) throw new Unavailable("The server is busy.");
  throw new Unavailable(response ? "The server has a fault." : "The server cannot be reached.");
}
