// How five in a row looks.

import { html } from "./dom.js";
import { Grid, letters, numbers, withRulers } from "./grid.js";

const SIDE = 20;
const STONES = { first: "black", second: "white" };

const cellOf = ({ x, y }) => y * SIDE + x;
const cellName = (cell) => letters(SIDE)[cell % SIDE] + (Math.floor(cell / SIDE) + 1);
const drawStone = (side) => html("span", { class: `stone ${STONES[side]}` });

class Board {
  #grid;

  constructor(onMove) {
    this.#grid = new Grid("Board", SIDE, SIDE, onMove);
    this.element = withRulers(this.#grid, letters(SIDE), numbers(SIDE));
  }

  show({ cells, last, line }, enabled, hint) {
    const label = (side, cell) => `${cellName(cell)}, ${STONES[side] ?? "empty"}`;
    this.#grid.show({ contents: cells, draw: drawStone, label, enabled, last, line, hints: hint && [cellOf(hint)] });
    this.#grid.strike(line);
  }
}

export const gomoku = {
  title: "Five in a row",
  about: "Five or more stones in a row, column or diagonal win. On a small screen, tap once to aim and again to play.",
  levels: ["Random", "Patterns", "Search"],
  sides: { first: "Black, first", second: "White, second" },
  cellName,
  movesOf: (reply) => [cellOf(reply)],
  describe: (reply) => cellName(cellOf(reply)),
  prompt: ({ turn }) => `Your move, as ${STONES[turn]}.`,
  Board,
};
