// How five in a row looks.

import { html } from "../dom.js";
import { FigureBoard } from "./figures.js";
import { letters, numbers } from "./grid.js";
import { countMoves, SEED_AND_LEVEL } from "./words.js";

const SIDE = 20;
const STONES = { first: "black", second: "white" };

const cellName = (cell) => letters(SIDE)[cell % SIDE] + (Math.floor(cell / SIDE) + 1);
const lineName = (cells) => `${cellName(cells[0])}–${cellName(cells.at(-1))}`;

const LOOK = {
  side: SIDE,
  columns: letters(SIDE),
  rows: numbers(SIDE),
  draw: (side) => html("span", { class: `stone ${STONES[side]}` }),
  label: (side, cell) => `${cellName(cell)}, ${STONES[side] ?? "empty"}`,
};

export const gomoku = {
  style: "gomoku",
  title: "Five in a row",
  about:
    "Black moves first. Five or more stones in a row, a column or a diagonal win. " +
    "On a small screen, tap once to aim and again to play.",
  levels: [
    { name: "Random", does: "Plays any cell near the stones." },
    { name: "Patterns", does: "Makes and stops fives, fours and open threes, without looking ahead." },
    { name: "Search", does: "Looks for forced wins, for both sides, and searches six moves ahead." },
    { name: "Deep", does: "Weighs thousands of positions, and follows the forcing lines furthest." },
  ],
  sides: { first: "Black, first", second: "White, second" },
  players: { first: "Black", second: "White" },
  cellName,
  nameMove: cellName,
  describe: ({ moves: [cell] }) => cellName(cell),
  progress: (moves) => countMoves(moves.length),
  ending: ({ lines }) => lines.length > 0 && `Five in a row on ${lines.map(lineName).join(" and on ")}.`,
  prompt: ({ turn }) => `Your move, as ${STONES[turn]}.`,
  key: () => ({
    template: "game",
    parameters: { ...SEED_AND_LEVEL, Board: "The side of the board, the mover’s stones, and the opponent’s." },
    note:
      "own and other stand for long integers, with bit 27 × y + x set for each stone. " +
      "x and y count from 0, so a1 is bit 0 and b2 is bit 28.",
  }),
  makeBoard: (handlers) => new FigureBoard(LOOK, handlers),
};
