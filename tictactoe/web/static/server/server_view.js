// The server's view of a list of moves. The record may have changed since the server was asked.

import { thisTab } from "../storing/storage.js";

const KEY = "typelist:views";
/** The number of games whose last view a tab remembers. */
const MOST_REMEMBERED = 8;

export const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

const remembered = () => (JSON.parse(thisTab.get(KEY)) ?? []).map((fields) => new ServerView(fields, fields.view));

export class ServerView {
  constructor({ game, seed, moves, squares }, view) {
    Object.assign(this, { game, seed, moves, squares, view });
  }

  /** The tab's last view of this game, or null. It is shown until the server answers. */
  static recall(record) {
    return remembered().find((seen) => seen.#isOf(record) && seen.#differsOnlyAtEnd(record)) ?? null;
  }

  remember() {
    const others = remembered().filter((seen) => !seen.#isOf(this));
    thisTab.set(KEY, JSON.stringify([this, ...others].slice(0, MOST_REMEMBERED)));
  }

  shows(record) {
    return this.squares === record.squares && String(this.moves) === String(record.moves);
  }

  /** The side that made each of a record's moves. Empty if the record is more than a move or a reply ahead. */
  moversOf(record) {
    const [, ...further] = record.makers.slice(this.moves.length);
    const isOneReply = further.every(({ who, settings }) => who && who !== "you" && !settings);
    if (!isOneReply || !this.#differsOnlyAtEnd(record)) return [];
    return record.moves.map((_, index) => this.view.movers[index] ?? this.view.turn);
  }

  /** The one move that a record adds; otherwise null. */
  moveAddedBy({ moves }) {
    return moves.length === this.moves.length + 1 && startsWith(moves, this.moves) ? moves.at(-1) : null;
  }

  /** How many of these moves a record has taken back. */
  countUndoneBy({ moves }) {
    return startsWith(this.moves, moves) ? this.moves.length - moves.length : 0;
  }

  #isOf({ game, seed }) {
    return game === this.game && seed === this.seed;
  }

  #differsOnlyAtEnd({ moves }) {
    return startsWith(moves, this.moves) || startsWith(this.moves, moves);
  }
}
