// How tic-tac-toe looks.

import { drawing, svg } from "./dom.js";
import { FigureBoard } from "./figures.js";
import { letters, numbers } from "./grid.js";

const SIDE = 3;
const FIGURES = { first: "X", second: "O" };
const DEAD_DRAW = "a draw, as no line can be completed any more";

/** As in the terminal game, the letter is the row. */
const cellName = (cell) => letters(SIDE)[Math.floor(cell / SIDE)] + numbers(SIDE)[cell % SIDE];

function drawFigure(side) {
  const strokes = side === "first" ? ["M27 27 73 73", "M73 27 27 73"] : ["M50 24a26 26 0 1 0 .01 0"];
  return drawing(`figure ${side}`, "0 0 100 100", ...strokes.map((d) => svg("path", { d, pathLength: 1 })));
}

const LOOK = {
  side: SIDE,
  columns: numbers(SIDE),
  rows: letters(SIDE),
  draw: drawFigure,
  label: (side, cell) => `${cellName(cell)}, ${FIGURES[side] ?? "empty"}`,
};

export const classic = {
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
  cellName,
  nameMove: cellName,
  describe: ({ moves: [move] }) => (move < 0 ? DEAD_DRAW : cellName(move)),
  ending: ({ outcome, cells }) => outcome === "draw" && cells.includes(null) && "No line can be completed any more.",
  prompt: ({ turn }) => `Your move, as ${FIGURES[turn]}.`,
  key: () => ({
    template: "game",
    parameters: { Board: "The nine cells in the order of their numbers: x, o, or e for empty." },
    side: SIDE,
    note: "The result is tuple_[cell, winner, new board]. The cell -1 means no move, and the winner e nobody.",
  }),
  makeBoard: (handlers) => new FigureBoard(LOOK, handlers),
};
