// One game in progress. Every change goes into the record and is saved at once. The server then says
// what the moves lead to, and what the compiler adds.

import { post, Refused } from "./api.js";
import { GAMES } from "./games.js";
import { insist, pause } from "./patience.js";
import { replayOf } from "./records.js";
import { Sighting, startsWith } from "./sighting.js";

const AUTOPLAY_PAUSE_MS = 500;
/** How long a tab that follows another waits for that tab to play the compiler's turn. */
const FOLLOWER_PAUSE_MS = 2000;
/** A search may wait a minute for a worker before it starts. */
const TIMEOUT_MS = { replay: 15_000, search: 90_000 };

export class Match {
  autoplay = false;
  /** What is awaited: "replay", "move", "hint", or null. */
  awaiting = null;
  /** What is wrong with the server, as `{ message, retry }`. */
  trouble = null;
  /** `{ question, reply }`: what the compiler would play for the player. */
  hint = null;

  #wantsHint = false;
  /** `{ question, reply }` or `{ question, failure }`, for a turn of the compiler's. */
  #decision = null;
  #sighting;
  /** Whether the server has yet accepted the record. A view restored from storage does not count. */
  #isAccepted = false;
  #activity = new AbortController();
  #listener;

  /**
   * The `listener` has:
   *   changed()
   *   save(record)      false if another tab has changed the game, which this one must then `follow`
   *   rejected(cause)   the record's moves are illegal
   *   declined(cause)   the moves cannot have the variant
   */
  constructor(record, listener) {
    this.record = record;
    this.game = GAMES[record.game];
    this.#sighting = Sighting.recall(record);
    this.#listener = listener;
  }

  /** The position, whose turn it is, what is legal, the outcome; null if the game has not been seen. */
  get view() {
    return this.#sighting?.view ?? null;
  }

  /** Whether the view shows every change to the record. */
  get isUpToDate() {
    return Boolean(this.#sighting?.shows(this.record));
  }

  get isPlayersTurn() {
    return this.view?.turn === this.record.side && !this.autoplay;
  }

  get takesMoves() {
    return this.isUpToDate && this.isPlayersTurn;
  }

  get isOver() {
    return this.isUpToDate && this.view.outcome !== null;
  }

  /** The player's move, while the server has not seen it; otherwise null. */
  get waitingMove() {
    return this.record.by === "you" ? (this.#sighting?.moveAddedBy(this.record) ?? null) : null;
  }

  /** How many moves the view still shows, though they were taken back. */
  get undoneCount() {
    return this.#sighting?.countUndoneBy(this.record) ?? 0;
  }

  get canUndo() {
    return this.#movers.includes(this.record.side);
  }

  /** Whether the game is known to have no move of the player's side. */
  get isUntouched() {
    return this.#movers.length === this.record.moves.length && !this.canUndo;
  }

  /** The compiler's last turn, as `{ question, played }`; with the `reply` or `failure`, once that is known. */
  get lastTurn() {
    const { moves, reason, side, level } = this.record;
    const movers = this.#movers;
    const start = reason?.start ?? startOfOpponentsLastTurn(movers, side);
    if (!movers[start]) return null;
    const question = this.#question(moves.slice(0, start), reason?.level ?? level);
    const isKnown = JSON.stringify(question) === JSON.stringify(this.#decision?.question);
    return { question, played: moves.slice(start, endOfTurn(movers, start)), ...(isKnown ? this.#decision : {}) };
  }

  get #movers() {
    return this.#sighting?.moversOf(this.record) ?? [];
  }

  get #isCompilersTurn() {
    return this.view.turn !== null && !this.isPlayersTurn;
  }

  close() {
    this.#activity.abort();
  }

  change(changes) {
    if (this.#save(changes)) this.proceed();
  }

  play(move) {
    if (this.takesMoves) this.change({ moves: [...this.record.moves, move], by: "you" });
  }

  /** Take back the player's last move, and all that followed. */
  undo() {
    const { moves, side, reason } = this.record;
    const length = this.#movers.lastIndexOf(side);
    this.autoplay = false;
    this.change({ moves: moves.slice(0, length), by: null, reason: reason?.start < length ? reason : null });
  }

  toggleAutoplay() {
    this.autoplay = !this.autoplay;
    this.change({});
  }

  askForHint() {
    this.#wantsHint = true;
    this.proceed();
  }

  /** Switch to the record that another tab has saved. */
  follow(record) {
    this.autoplay &&= record.by !== "you" && startsWith(record.moves, this.record.moves);
    this.#take(record);
    this.proceed(this.autoplay ? 0 : FOLLOWER_PAUSE_MS);
  }

  /** Bring the view up to date and play the compiler's turns. Any earlier run is aborted, as it is stale. */
  async proceed(delay = 0) {
    this.#activity.abort();
    const { signal } = (this.#activity = new AbortController());
    this.trouble = null;
    try {
      if (!this.#isAccepted || !this.isUpToDate) await this.#lookOrDeclineSquares(signal);
      if (delay && this.#isCompilersTurn) await this.#leaveTurnToOtherTab(delay, signal);
      while (this.#isCompilersTurn) await this.#letCompilerPlay(signal);
      if (this.view.outcome) this.#finish();
      if (this.#wantsHint && this.isPlayersTurn) this.hint = await this.#decide("hint", signal);
      this.#wantsHint = false;
      this.#await(null, signal);
      await this.#explainLastTurn(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refused)) throw error;
      if (!this.#isAccepted) return this.#listener.rejected(error.message);
      this.autoplay = false;
      this.trouble = { message: "The server did not take the request. Your game is kept.", retry: () => this.proceed() };
      this.#await(null, signal);
    }
  }

  #take(record) {
    this.record = record;
    this.hint = null;
    this.#wantsHint = false;
  }

  #save(changes) {
    const record = { ...this.record, ...changes };
    const isSaved = this.#listener.save(record);
    if (isSaved) this.#take(record);
    return isSaved;
  }

  async #look(record, signal) {
    this.#sighting = new Sighting(record, await this.#ask("replay", replayOf(record), signal));
    this.#sighting.remember();
    this.#isAccepted = true;
  }

  /** With Quarto's 2×2 rule on, the game may have ended before its last move. The rule is then turned off. */
  async #lookOrDeclineSquares(signal) {
    try {
      await this.#look(this.record, signal);
    } catch (error) {
      if (!(error instanceof Refused && this.record.squares)) throw error;
      await this.#look({ ...this.record, squares: false }, signal);
      this.#save({ squares: false });
      this.#listener.declined(error.reason);
    }
  }

  async #leaveTurnToOtherTab(delay, signal) {
    this.#await("move", signal);
    await pause(delay, signal);
  }

  async #letCompilerPlay(signal) {
    const pace = pause(this.autoplay ? AUTOPLAY_PAUSE_MS : 0, signal);
    const decision = await this.#decide("move", signal);
    await pace;
    signal.throwIfAborted();
    const { moves, level, by } = this.record;
    this.#decision = decision;
    this.#save({
      moves: [...moves, ...decision.reply.moves],
      // A reply to Autoplay is Autoplay's too, even from a tab that only follows it.
      by: this.autoplay || by === "autoplay" ? "autoplay" : "compiler",
      reason: { start: moves.length, level },
    });
    await this.#look(this.record, signal);
  }

  /** If a record does not say who made the last move, infer it from the current sides, and save it. */
  #finish() {
    this.autoplay = false;
    if (!this.record.by) this.#save({ by: this.view.movers.at(-1) === this.record.side ? "you" : "compiler" });
  }

  /** The same question gives the same answer, so a turn that this page did not see is computed again. */
  async #explainLastTurn(signal) {
    const turn = this.lastTurn;
    if (!turn || turn.reply) return;
    const { question } = turn;
    try {
      const reply = await post(`${this.record.game}/replay/move`, question, TIMEOUT_MS.replay, signal);
      this.#decision = { question, reply };
    } catch {
      signal.throwIfAborted();
      this.#decision = { question, failure: true };
    }
    this.#listener.changed();
  }

  #question(moves, level) {
    return { ...replayOf({ ...this.record, moves }), level, seed: this.record.seed };
  }

  async #decide(purpose, signal) {
    const question = this.#question(this.record.moves, this.record.level);
    return { question, reply: await this.#ask(purpose, question, signal) };
  }

  async #ask(purpose, body, signal) {
    this.#await(purpose, signal);
    const [route, timeout] = purpose === "replay" ? ["replay", TIMEOUT_MS.replay] : ["replay/move", TIMEOUT_MS.search];
    const report = (trouble) => {
      this.trouble = trouble;
      this.#listener.changed();
    };
    try {
      return await insist(`${this.record.game}/${route}`, body, { signal, timeout, report });
    } finally {
      if (!signal.aborted) this.trouble = null;
    }
  }

  /** Stop this run if another has replaced it, as happens when a save conflicts with another tab's. */
  #await(purpose, signal) {
    signal.throwIfAborted();
    this.awaiting = purpose;
    this.#listener.changed();
  }
}

// A turn is a run of moves by one side: in Quarto, a placing and a gift.

function startOfOpponentsLastTurn(movers, side) {
  return movers.findLastIndex((mover, index) => mover !== side && mover !== movers[index - 1]);
}

function endOfTurn(movers, start) {
  const next = movers.findIndex((mover, index) => index > start && mover !== movers[start]);
  return next < 0 ? movers.length : next;
}
