// How tic-tac-toe looks.

import { drawing, svg } from "./dom.js";
import { Grid, letters, numbers, withRulers } from "./grid.js";

const SIDE = 3;
const FIGURES = { first: "X", second: "O" };

/** As in the terminal game, the letter is the row. */
const cellName = (cell) => letters(SIDE)[Math.floor(cell / SIDE)] + numbers(SIDE)[cell % SIDE];

function drawFigure(side) {
  const strokes = side === "first" ? ["M27 27 73 73", "M73 27 27 73"] : ["M50 24a26 26 0 1 0 .01 0"];
  return drawing(`figure ${side}`, "0 0 100 100", ...strokes.map((d) => svg("path", { d, pathLength: 1 })));
}

class Board {
  #grid;

  constructor(onMove) {
    this.#grid = new Grid("Board", SIDE, SIDE, onMove);
    this.element = withRulers(this.#grid, numbers(SIDE), letters(SIDE));
  }

  show({ cells, last, line }, enabled, hint) {
    const label = (side, cell) => `${cellName(cell)}, ${FIGURES[side] ?? "empty"}`;
    this.#grid.show({ contents: cells, draw: drawFigure, label, enabled, last, line, hints: [hint?.cell] });
    this.#grid.strike(line);
  }
}

export const classic = {
  title: "Tic-tac-toe",
  about: "Three in a row wins. Only level 3 sees forks.",
  levels: ["Casual", "Fair", "Sharp", "Perfect"],
  sides: { first: "X, first", second: "O, second" },
  hasTree: true,
  cellName,
  movesOf: ({ cell }) => [cell],
  describe: ({ cell }) => cellName(cell),
  prompt: ({ turn }) => `Your move, as ${FIGURES[turn]}.`,
  Board,
};
