// One game in progress. Every change goes into the record and is saved at once. The server then says
// what the moves lead to, and what the compiler adds.

import { GAMES } from "./games/catalog.js";
import { post, Refused, RulesMistake, Server } from "./server/api.js";
import { pause, withRetries } from "./server/retrying.js";
import { ServerView, startsWith } from "./server/server_view.js";
import { maker } from "./storing/makers.js";
import { replayOf } from "./storing/records.js";

const AUTOPLAY_PAUSE_MS = 500;
/** How long a tab that follows another waits for that tab to play the compiler's turn. */
const FOLLOWER_PAUSE_MS = 2000;
/** The level that never calls a draw. A player cannot call one, so a hint to do so is replaced by its move. */
const LEVEL_THAT_PLAYS_ON = 3;

export class Match {
  autoplay = false;
  /** What is awaited: "replay", "move", "hint", or null. */
  awaiting = null;
  /** What is wrong with the server, as `{ message, retry }`. */
  trouble = null;
  /** The message about a mistake in the game's file, or null. */
  mistake = null;
  /** `{ question, reply }`: what the compiler would play for the player. */
  hint = null;

  #wantsHint = false;
  /** `{ question, reply }` or `{ question, failure }`, for a turn of the compiler's. */
  #decision = null;
  /** The 2×2 rule as it was chosen after the game had ended. */
  #nextSquares = null;
  #serverView;
  /** Whether the server has yet accepted the record. A view restored from storage does not count. */
  #isAccepted = false;
  #run = new AbortController();
  #listener;

  /**
   * The `listener` has:
   *   changed()         something is to be drawn again
   *   acted()           the player is about to change the record
   *   save(record)      false if another tab has changed the game, which this one must then `follow`
   *   rejected(cause)   the record's moves are illegal
   *   tell(message)     the 2×2 rule could not be changed as the player asked
   */
  constructor(record, listener) {
    this.record = record;
    this.game = GAMES[record.game];
    this.#serverView = ServerView.recall(record);
    this.#listener = listener;
  }

  /** The position, whose turn it is, what is legal, the outcome; null if the game has not been seen. */
  get view() {
    return this.#serverView?.view ?? null;
  }

  /** Whether the view shows every change to the record. */
  get isUpToDate() {
    return Boolean(this.#serverView?.shows(this.record));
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
    return lastMaker(this.record) === "you" ? (this.#serverView?.moveAddedBy(this.record) ?? null) : null;
  }

  /** How many moves the view still shows, though they were taken back. */
  get undoneCount() {
    return this.#serverView?.countUndoneBy(this.record) ?? 0;
  }

  get canUndo() {
    return this.#movers.includes(this.record.side);
  }

  /** Whether the player's side is known to have made no move. */
  get isUntouched() {
    return this.#movers.length === this.record.moves.length && !this.canUndo;
  }

  /** Who played the winning side's last move: "you", "compiler" or "autoplay". Unrecorded, it goes by the side. */
  get winner() {
    const { makers, side } = this.record;
    return makers[this.#winningMove]?.who ?? (this.view?.outcome === side ? "you" : "compiler");
  }

  /** The settings that a new game would have. */
  get nextSettings() {
    const { level, side, squares } = this.record;
    return { level, side, squares: this.isOver ? (this.#nextSquares ?? squares) : squares };
  }

  /**
   * The compiler's last turn, as `{ question }`, or null. Once the server has answered, it also has `failure`,
   * or the `reply` and its `standing`: "played", "partly undone", or "guessed" if no such decision is on record.
   */
  get lastTurn() {
    const { moves, makers, side } = this.record;
    const recorded = makers.findLastIndex(({ settings }) => settings);
    const start = recorded >= 0 ? recorded : startOfOpponentsLastTurn(this.#movers, side);
    if (!this.view || start < 0 || makers[start].who === "you") return null;
    const question = this.#question({ moves: moves.slice(0, start), ...makers[start].settings });
    if (JSON.stringify(question) !== JSON.stringify(this.#decision?.question)) return { question };
    const { reply } = this.#decision;
    if (!reply) return this.#decision;
    if (recorded < 0 || reply.moves[0] !== moves[start]) return { question, reply, standing: "guessed" };
    const isWhole = reply.moves.every((move, i) => move === moves[start + i] && makers[start + i].who !== "you");
    return { question, reply, standing: isWhole ? "played" : "partly undone" };
  }

  /** The index of the winning side's last move, or -1. */
  get #winningMove() {
    return this.#movers.lastIndexOf(this.view?.outcome);
  }

  get #movers() {
    return this.#serverView?.moversOf(this.record) ?? [];
  }

  get #isCompilersTurn() {
    return this.view.turn !== null && !this.isPlayersTurn;
  }

  close() {
    this.#run.abort();
  }

  play(move) {
    if (!this.takesMoves) return;
    const { hint, record } = this;
    this.#listener.acted();
    if (!this.#save({ moves: [...record.moves, move], makers: [...record.makers, maker("you")] })) return;
    if (hint) this.#continueHint(hint, move);
    this.proceed();
  }

  /** Take back the last move of the player's side, and all that followed. */
  undo() {
    const { moves, makers, side } = this.record;
    const length = this.#movers.lastIndexOf(side);
    this.autoplay = false;
    this.#nextSquares = null;
    this.#change({ moves: moves.slice(0, length), makers: makers.slice(0, length) });
  }

  setLevel(level) {
    this.#change({ level });
  }

  setSide(side) {
    // An unrecorded winner is recorded first, or the verdict would change with the side.
    const withWinner = (each, index) => (index === this.#winningMove ? { ...each, who: this.winner } : each);
    this.#change({ side, makers: this.record.makers.map(withWinner) });
  }

  /** A finished game keeps the rule that it was played by. */
  setSquares(squares) {
    if (this.isOver) {
      this.#nextSquares = squares;
      this.#listener.tell("This game is over, so the change applies to the next one.");
    } else if (this.view) {
      this.#change({ squares });
    }
    this.#listener.changed();
  }

  toggleAutoplay() {
    this.autoplay = !this.autoplay;
    this.#change({});
  }

  askForHint() {
    this.#wantsHint = true;
    this.proceed();
  }

  /** Switch to the record that another tab has saved. */
  follow(record) {
    this.autoplay &&= lastMaker(record) !== "you" && startsWith(record.moves, this.record.moves);
    this.#setRecord(record);
    this.proceed(this.autoplay ? 0 : FOLLOWER_PAUSE_MS);
  }

  /** Bring the view up to date and play the compiler's turns. Any earlier run is aborted, as it is stale. */
  async proceed(delay = 0) {
    this.#run.abort();
    const { signal } = (this.#run = new AbortController());
    this.trouble = this.mistake = null;
    try {
      if (!this.#isAccepted || !this.isUpToDate) await this.#replayOrDropSquares(signal);
      if (delay && this.#isCompilersTurn) await this.#leaveTurnToOtherTab(delay, signal);
      while (this.#isCompilersTurn) await this.#letCompilerPlay(signal);
      if (this.view.outcome) this.autoplay = false;
      if (this.#wantsHint && this.isPlayersTurn) this.hint = await this.#fetchHint(signal);
      this.#wantsHint = false;
      this.#showAwaiting(null, signal);
      await this.#explainLastTurn(signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error, signal);
    }
  }

  /** Show why the server refused. Any other error is a bug. */
  #fail(error, signal) {
    if (error instanceof RulesMistake) {
      this.mistake = error.message;
    } else if (!(error instanceof Refused)) {
      throw error;
    } else if (!this.#isAccepted && this.record.moves.length) {
      return this.#listener.rejected(error.message);
    } else {
      this.trouble = { message: `${Server} did not take the request. Your game is kept.`, retry: () => this.proceed() };
    }
    this.autoplay = false;
    this.#showAwaiting(null, signal);
  }

  #change(changes) {
    this.#listener.acted();
    if (this.#save(changes)) this.proceed();
  }

  /** A hint lasts for the whole turn. If the player departs from it, another is asked for. */
  #continueHint({ question, reply }, played) {
    const isFollowed = reply.moves[0] === played && reply.moves.length > 1;
    if (isFollowed) this.hint = { question, reply: this.game.afterFirstMove(reply) };
    else this.#wantsHint = true;
  }

  #setRecord(record) {
    this.record = record;
    this.hint = null;
    this.#wantsHint = false;
  }

  #save(changes) {
    const record = { ...this.record, ...changes, isCopy: false };
    const isSaved = this.#listener.save(record);
    if (isSaved) this.#setRecord(record);
    return isSaved;
  }

  async #replay(record, signal) {
    this.#serverView = new ServerView(record, await this.#ask("replay", replayOf(record), signal));
    this.#serverView.remember();
    this.#isAccepted = true;
  }

  /** With Quarto's 2×2 rule on, the game may have ended before its last move. The rule is then turned off. */
  async #replayOrDropSquares(signal) {
    try {
      await this.#replay(this.record, signal);
    } catch (error) {
      if (!(error instanceof Refused && this.record.squares)) throw error;
      await this.#replay({ ...this.record, squares: false }, signal);
      this.#save({ squares: false });
      this.#listener.tell(`${error.reason}, so this game goes on without the 2×2 rule.`);
    }
  }

  async #leaveTurnToOtherTab(delay, signal) {
    this.#showAwaiting("move", signal);
    await pause(delay, signal);
  }

  async #letCompilerPlay(signal) {
    const pace = pause(this.autoplay ? AUTOPLAY_PAUSE_MS : 0, signal);
    const decision = await this.#decide("move", signal);
    await pace;
    signal.throwIfAborted();
    const { moves, makers, level, squares } = this.record;
    // A reply to Autoplay is Autoplay's too, even from a tab that only follows it.
    const who = this.autoplay || lastMaker(this.record) === "autoplay" ? "autoplay" : "compiler";
    const added = decision.reply.moves.map((_, index) => maker(who, index ? null : { level, squares }));
    this.#decision = decision;
    this.#save({ moves: [...moves, ...decision.reply.moves], makers: [...makers, ...added] });
    await this.#replay(this.record, signal);
  }

  async #fetchHint(signal) {
    const advice = await this.#decide("hint", signal);
    const callsDraw = advice.reply.moves[0] === this.game.drawCall;
    return callsDraw ? this.#decide("hint", signal, { level: LEVEL_THAT_PLAYS_ON }) : advice;
  }

  /** The same question gives the same answer, so a turn that this page did not see is computed again. */
  async #explainLastTurn(signal) {
    const turn = this.lastTurn;
    if (!turn || turn.reply) return;
    const { question } = turn;
    try {
      const reply = await post(`${this.record.game}/replay/move`, question, signal);
      this.#decision = { question, reply };
    } catch {
      signal.throwIfAborted();
      this.#decision = { question, failure: true };
    }
    this.#listener.changed();
  }

  /** The request for the compiler's reply to the record, with some of its fields changed. */
  #question(changes) {
    const record = { ...this.record, ...changes };
    return { ...replayOf(record), level: record.level, seed: record.seed };
  }

  async #decide(purpose, signal, changes = {}) {
    const question = this.#question(changes);
    return { question, reply: await this.#ask(purpose, question, signal) };
  }

  async #ask(purpose, body, signal) {
    this.#showAwaiting(purpose, signal);
    const isSearch = purpose !== "replay";
    const route = `${this.record.game}/${isSearch ? "replay/move" : "replay"}`;
    const report = (trouble) => {
      this.trouble = trouble;
      this.#listener.changed();
    };
    try {
      return await withRetries((attempt) => post(route, body, attempt), { signal, isSearch, report });
    } finally {
      if (!signal.aborted) this.trouble = null;
    }
  }

  /** Show what is awaited. Throws if a newer run has started, as one does when another tab has changed the game. */
  #showAwaiting(purpose, signal) {
    signal.throwIfAborted();
    this.awaiting = purpose;
    this.#listener.changed();
  }
}

const lastMaker = ({ makers }) => makers.at(-1)?.who;

/** A turn is a run of moves by one side: in Quarto, a placing and a gift. */
function startOfOpponentsLastTurn(movers, side) {
  return movers.findLastIndex((mover, index) => mover !== side && mover !== movers[index - 1]);
}
