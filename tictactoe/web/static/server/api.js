// Requests to the move server, with an error class for each way that they fail.

import * as transport from "./transport.js";

/** What messages call the server, in the middle of a sentence and at its start. The static site has another word. */
export const server = transport.NAME;
export const Server = server[0].toUpperCase() + server.slice(1);

/** The server refused the request, so repeating it would not help. For an illegal move, `reason` says why. */
export class Refused extends Error {
  constructor({ detail, cause }) {
    super(detail);
    this.reason = cause ?? detail;
  }
}

/** The file that defines the game has a mistake. The moves are not at fault. */
export class RulesMistake extends Error {}

/** The evaluation ran past the server's deadline. */
export class Overdue extends Error {}

/** The server is down, busy or broken. Asking again may help. */
export class Unavailable extends Error {}

export const listGames = (signal) => answerOf(transport.listGames(signal), signal);

/** The answer of a route. Once `signal` is aborted this always throws, so a stale answer is never used. */
export const post = (route, body, signal) => answerOf(transport.send(route, body, signal), signal);

export const isUp = (signal) => transport.isUp(signal).catch(() => false);

/** For a request that is never given up. */
export const NEVER_ABORTED = new AbortController().signal;

/** A signal that is also aborted after a time. */
export const withTimeout = (signal, milliseconds) => AbortSignal.any([signal, AbortSignal.timeout(milliseconds)]);

async function answerOf(request, signal) {
  const { status, answer } = await request.catch(() => ({}));
  signal.throwIfAborted();
  if (answer && status === 200) return answer;
  if (answer?.mistake) throw new RulesMistake(answer.detail);
  if (answer && (status === 413 || status === 422)) throw new Refused(answer);
  if (status === 504) throw new Overdue();
  if (status === 503) throw new Unavailable(`${Server} is busy.`);
  throw new Unavailable(status ? `${Server} has a fault.` : `${Server} cannot be reached.`);
}
