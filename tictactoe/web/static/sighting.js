// A sighting is a list of moves together with the server's view of them. The record may have changed since.

import { thisTab } from "./storage.js";

const KEY = "typelist.views";
/** The number of games whose last sighting a tab remembers. */
const MOST_REMEMBERED = 8;

export const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

const remembered = () => (JSON.parse(thisTab.get(KEY)) ?? []).map((fields) => new Sighting(fields, fields.view));

export class Sighting {
  constructor({ game, seed, moves, squares }, view) {
    Object.assign(this, { game, seed, moves, squares, view });
  }

  /** The tab's last sighting of this game, or null: a board to show until the server answers. */
  static recall(record) {
    return remembered().find((sighting) => sighting.#isOf(record) && sighting.#isInLineWith(record)) ?? null;
  }

  remember() {
    const others = remembered().filter((sighting) => !sighting.#isOf(this));
    thisTab.set(KEY, JSON.stringify([this, ...others].slice(0, MOST_REMEMBERED)));
  }

  shows(record) {
    return this.squares === record.squares && String(this.moves) === String(record.moves);
  }

  /** Who made each of a record's moves, if it differs only by moves taken back or by this turn's. */
  moversOf(record) {
    const { moves, reason, by } = record;
    const addsCompilersTurn = reason?.start === this.moves.length && by !== "you";
    const isKnown = this.#isInLineWith(record) && (moves.length <= this.moves.length + 1 || addsCompilersTurn);
    return isKnown ? moves.map((_, index) => this.view.movers[index] ?? this.view.turn) : [];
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

  #isInLineWith({ moves }) {
    return startsWith(moves, this.moves) || startsWith(this.moves, moves);
  }
}
