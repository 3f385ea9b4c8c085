// A board on which each move is one figure of the mover's: tic-tac-toe and five in a row.

import { drawing, svg } from "../dom.js";
import { Grid, square, withRulers } from "./grid.js";

/** An X for the first side, and an O for the second. */
export function drawFigure(side) {
  const strokes = side === "first" ? ["M27 27 73 73", "M73 27 27 73"] : ["M50 24a26 26 0 1 0 .01 0"];
  return drawing(`figure ${side}`, "0 0 100 100", ...strokes.map((d) => svg("path", { d, pathLength: 1 })));
}

export class FigureBoard {
  #grid;
  #look;

  /** `look` has the board's `side`, its `columns` and `rows` by name, `draw(player)` and `label(player, cell)`. */
  constructor(look, handlers) {
    this.#look = look;
    this.#grid = new Grid("Board", square(look.side), handlers);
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
