// A view, which is the server's answer to a list of moves, with those moves. The record may have changed since.

import { thisTab } from "./storage.js";

const KEY = "typelist.view";

export const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

export class Sighting {
  constructor({ game, moves, squares }, view) {
    Object.assign(this, { game, moves, squares, view });
  }

  /** The tab's last sighting, if the record goes on from it: a board to show while the server is away. */
  static recall(record) {
    const last = JSON.parse(thisTab.get(KEY));
    const isOfRecord = last?.game === record.game && last.squares === record.squares;
    return isOfRecord && startsWith(record.moves, last.moves) ? new Sighting(last, last.view) : null;
  }

  remember() {
    thisTab.set(KEY, JSON.stringify(this));
  }

  shows(record) {
    return this.squares === record.squares && String(this.moves) === String(record.moves);
  }

  /** Who made each of a record's moves, if it differs only by moves taken back or by this turn's. */
  moversOf({ moves }) {
    const isRelated = startsWith(moves, this.moves) || startsWith(this.moves, moves);
    return isRelated ? moves.map((_, index) => this.view.movers[index] ?? this.view.turn) : [];
  }

  /** The one move that a record adds; otherwise null. */
  moveAddedBy({ moves }) {
    return moves.length === this.moves.length + 1 && startsWith(moves, this.moves) ? moves.at(-1) : null;
  }
}
