// How tic-tac-toe looks.

import { drawFigure, FigureBoard } from "./figures.js";
import { letters, numbers } from "./grid.js";
import { countMoves, SEED_AND_LEVEL } from "./words.js";

const SIDE = 3;
const FIGURES = { first: "X", second: "O" };
/** The server's number for the move that calls a draw. Only the compiler makes it. */
const DRAW_CALL = -1;
const DEAD_DRAW = "a draw, as no line can be completed any more";

/** As in the terminal game, the letter is the row. */
const cellName = (cell) => letters(SIDE)[Math.floor(cell / SIDE)] + numbers(SIDE)[cell % SIDE];

const LOOK = {
  side: SIDE,
  columns: numbers(SIDE),
  rows: letters(SIDE),
  draw: drawFigure,
  label: (side, cell) => `${cellName(cell)}, ${FIGURES[side] ?? "empty"}`,
};

export const classic = {
  style: "classic",
  title: "Tic-tac-toe",
  about: "X moves first. Three in a row, a column or a diagonal win.",
  levels: [
    { name: "Casual", does: "Wins or blocks when it can; otherwise plays any cell." },
    { name: "Fair", does: "Wins or blocks when it can; otherwise takes the centre, then any cell." },
    { name: "Sharp", does: "Wins or blocks when it can; otherwise takes the centre, then a corner." },
    { name: "Perfect", does: "Makes and prevents forks as well. It never loses." },
  ],
  sides: { first: "X, first", second: "O, second" },
  players: FIGURES,
  hasTree: true,
  drawCall: DRAW_CALL,
  cellName,
  nameMove: cellName,
  describe: ({ moves: [move] }) => (move === DRAW_CALL ? DEAD_DRAW : cellName(move)),
  progress: (moves) => countMoves(moves.filter((move) => move !== DRAW_CALL).length),
  ending: ({ outcome, cells }) => outcome === "draw" && cells.includes(null) && "No line can be completed any more.",
  prompt: ({ turn }) => `Your move, as ${FIGURES[turn]}.`,
  key: () => ({
    template: "game",
    parameters: { ...SEED_AND_LEVEL, Board: "The nine cells in the order of their numbers: x, o, or e for empty." },
    side: SIDE,
    note: "The result is tuple_[cell, winner, new board]. The cell -1 means no move, and the winner e nobody.",
  }),
  makeBoard: (handlers) => new FigureBoard(LOOK, handlers),
};
