// One game in progress. It holds a record of moves, and the server's view of what they lead to.

import { post, Refused, Unreachable } from "./api.js";
import { GAMES } from "./games.js";

const RETRY_MS = [1000, 2000, 4000, 8000];
const AUTOPLAY_PAUSE_MS = 500;

export class Match {
  /** The position, whose turn it is, what is legal, the outcome; null until the server first answers. */
  view = null;
  /** The compiler's last answer, with the request that it answered. */
  decision = null;
  hint = null;
  autoplay = false;
  /** What is awaited: "replay", "move", "hint", or null. */
  awaiting = null;
  /** What went wrong, as `{ message, retry }`. */
  trouble = null;

  /** A changed record that the server has not confirmed yet. */
  #proposed = null;
  #activity = new AbortController();
  #listener;

  /** `listener` has `changed()`, `confirmed(record)`, and `rejected(cause)` for a record that cannot open. */
  constructor(record, listener) {
    this.record = record;
    this.game = GAMES[record.game];
    this.#listener = listener;
  }

  get isPlayersTurn() {
    return this.view?.turn === this.record.side && !this.autoplay;
  }

  get takesMoves() {
    return this.isPlayersTurn && this.awaiting !== "replay";
  }

  get canUndo() {
    return Boolean(this.view?.movers.includes(this.record.side));
  }

  close() {
    this.#activity.abort();
  }

  /** Take up a changed record once the server has confirmed it, and let the compiler reply. */
  change(changes = {}) {
    this.#proposed = { ...(this.#proposed ?? this.record), ...changes };
    this.#begin(async (signal) => {
      await this.#confirm(this.#proposed, signal);
      await this.#letCompilerPlay(signal);
    });
  }

  play(move) {
    this.change({ moves: [...this.record.moves, move] });
  }

  restart() {
    this.#rewind(0);
  }

  /** Take back the player's last move, and all that followed. */
  undo() {
    const { moves, side } = this.record;
    const isUnsent = this.#proposed?.moves.length > moves.length;
    this.#rewind(isUnsent ? moves.length : this.view.movers.lastIndexOf(side));
  }

  toggleAutoplay() {
    this.autoplay = !this.autoplay;
    if (this.autoplay && this.view.outcome) this.change({ moves: [] });
    else this.change();
  }

  askForHint() {
    this.#begin(async (signal) => {
      this.hint = this.decision = await this.#decide("hint", signal);
    });
  }

  #rewind(length) {
    this.autoplay = false;
    this.decision = null;
    this.change({ moves: this.record.moves.slice(0, length) });
  }

  /** Only one activity goes on at a time. A new one aborts the last, whose replies would be stale. */
  async #begin(activity) {
    this.#activity.abort();
    const { signal } = (this.#activity = new AbortController());
    this.trouble = null;
    try {
      await activity(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      if (!this.view && error.isIllegal) return this.#listener.rejected(error.message);
      this.#proposed = null;
      this.autoplay = false;
      const retry = error.isIllegal ? null : () => this.change();
      this.trouble = { message: `The server refused: ${error.message}.`, retry };
    }
    this.awaiting = null;
    this.#listener.changed();
  }

  async #confirm(record, signal, decision = this.decision) {
    const variant = this.game.hasSquares ? { squares: record.squares } : {};
    this.view = await this.#ask("replay", { moves: record.moves, ...variant }, signal);
    this.record = record;
    this.#proposed = null;
    this.decision = decision;
    this.hint = null;
    this.#listener.confirmed(record);
  }

  async #letCompilerPlay(signal) {
    while (this.view.turn && !this.isPlayersTurn) {
      const pace = pause(this.autoplay ? AUTOPLAY_PAUSE_MS : 0, signal);
      const decision = await this.#decide("move", signal);
      await pace.over;
      signal.throwIfAborted();
      const moves = [...this.record.moves, ...this.game.movesOf(decision.reply)];
      await this.#confirm({ ...this.record, moves }, signal, { ...decision, after: moves.length });
    }
    if (this.view.outcome) this.autoplay = false;
  }

  async #decide(purpose, signal) {
    const request = { ...this.view.position, level: this.record.level };
    return { purpose, request, reply: await this.#ask("move", request, signal, purpose) };
  }

  /** The server's answer, however long it is away. */
  async #ask(route, body, signal, purpose = route) {
    this.awaiting = purpose;
    this.#listener.changed();
    for (let failures = 0; ; failures++) {
      try {
        const answer = await post(`${this.record.game}/${route}`, body, signal);
        this.trouble = null;
        return answer;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        const wait = pause(RETRY_MS[failures] ?? RETRY_MS.at(-1), signal);
        this.trouble = { message: `${error.message} Your game is kept, and will go on by itself.`, retry: wait.end };
        this.#listener.changed();
        await wait.over;
      }
    }
  }
}

/** A wait that `end()` or the signal cuts short. */
function pause(milliseconds, signal) {
  let end;
  const over = new Promise((resolve) => (end = resolve));
  setTimeout(end, milliseconds);
  signal.addEventListener("abort", end);
  return { over: over.finally(() => signal.removeEventListener("abort", end)), end };
}
