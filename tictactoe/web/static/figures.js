// A board on which each move is one figure of the mover's: tic-tac-toe and five in a row.

import { Grid, withRulers } from "./grid.js";

export class FigureBoard {
  #grid;
  #look;

  /** `look` has the board's `side`, its `columns` and `rows` by name, `draw(player)` and `label(player, cell)`. */
  constructor(look, handlers) {
    this.#look = look;
    this.#grid = new Grid("Board", look.side, look.side, handlers);
    this.element = withRulers(this.#grid, look.columns, look.rows);
  }

  get aimed() {
    return this.#grid.aimed;
  }

  show({ cells, turn, last, lines }, { enabled, hint, waiting }) {
    const { draw, label } = this.#look;
    const contents = waiting === null ? cells : cells.with(waiting, turn);
    this.#grid.show({ contents, draw, label, enabled, last, lines, waiting, hint: hint?.moves[0] });
    this.#grid.strike(lines);
  }
}
