// How Quarto looks: the board, the two steps of a turn, and the stash.

import { html } from "../dom.js";
import { Grid, letters, numbers, square, withRulers } from "./grid.js";
import { drawPiece, pieceName } from "./pieces.js";
import { counted, SEED_AND_LEVEL } from "./words.js";

const SIDE = 4;
const PIECES = Array.from({ length: 16 }, (_, piece) => piece);

const cellName = (cell) => letters(SIDE)[cell % SIDE] + numbers(SIDE)[Math.floor(cell / SIDE)];

function stepCard(number, title, ...contents) {
  const heading = html("h2", {}, html("span", { class: "number" }, number), title);
  return html("div", { class: `step ${title.toLowerCase()}` }, heading, ...contents);
}

class Board {
  #grid;
  #stash;
  #hand = html("div", { class: "hand" });
  #held;
  #steps;

  constructor(handlers) {
    this.#grid = new Grid("Board", square(SIDE), handlers);
    this.#stash = new Grid("Stash", square(SIDE), handlers);
    this.#steps = { place: stepCard("1", "Place", this.#hand), give: stepCard("2", "Give", this.#stash.element) };
    const board = withRulers(this.#grid, letters(SIDE), numbers(SIDE));
    this.element = html("div", { class: "quarto-table" }, board, this.#steps.place, this.#steps.give);
  }

  get aimed() {
    return this.#grid.aimed ?? this.#stash.aimed;
  }

  show({ cells, last, lines, step, hand, stash }, { enabled, hint, waiting }) {
    const during = (name, value) => (step === name ? value : undefined);
    this.#grid.show({
      contents: step === "place" && waiting !== null ? cells.with(waiting, hand) : cells,
      draw: drawPiece,
      label: (piece, cell) => `${cellName(cell)}, ${piece === null ? "empty" : pieceName(piece)}`,
      enabled: during("place", enabled),
      waiting: during("place", waiting),
      hint: hint?.cell,
      last,
      lines,
    });
    this.#stash.show({
      contents: PIECES.map((piece) => (stash.includes(piece) ? piece : null)),
      draw: drawPiece,
      label: (content, piece) => pieceName(piece) + (content === null ? ", gone" : ""),
      enabled: during("give", enabled),
      waiting: during("give", waiting),
      hint: hint?.give,
    });
    this.#showHand(hand);
    this.#showStep(enabled.length ? step : null);
  }

  #showHand(piece) {
    if (piece === this.#held) return;
    this.#held = piece;
    const picture = html("div", { class: "picture" }, piece === null ? null : drawPiece(piece));
    this.#hand.replaceChildren(picture, html("p", {}, piece === null ? "No piece in hand" : pieceName(piece)));
  }

  /** The keyboard's focus follows the turn from the board to the stash and back. */
  #showStep(step) {
    for (const [name, card] of Object.entries(this.#steps)) card.ariaCurrent = name === step ? "step" : null;
    if (step === "give" && this.#grid.hasFocus) this.#stash.focusFirstEnabled();
    if (step === "place" && this.#stash.hasFocus) this.#grid.focusFirstEnabled();
  }
}

function describe({ cell, give }) {
  const acts = [cell !== null && `place on ${cellName(cell)}`, give !== null && `give ${pieceName(give)}`];
  return acts.filter(Boolean).join(", ");
}

/** A row, a column or a diagonal by its ends; a 2×2 square by all four cells. */
function lineName(cells) {
  const isStraight = cells[1] - cells[0] === cells[2] - cells[1];
  return isStraight ? `${cellName(cells[0])}–${cellName(cells.at(-1))}` : cells.map(cellName).join(" ");
}

const ending = ({ lines, shared }) =>
  lines.map((line, index) => `${lineName(line)}: all ${shared[index].join(" and ")}.`).join(" ");

function key({ expression }) {
  const template = expression.slice(0, expression.indexOf("["));
  const placed = template === "game" ? {} : { Cell: "Where the piece in hand has gone. Only the gift is left to choose." };
  const parameters = {
    ...SEED_AND_LEVEL,
    ...placed,
    Squares: "Whether a 2×2 square wins too.",
    Board: "The sixteen cells in the order of their numbers: a piece, or none.",
    Hand: "The piece to place; none on the first turn.",
  };
  const note = "A piece is the sum of 1 if it is tall, 2 if black, 4 if round and 8 if solid. So 0 is short white square hollow.";
  return { template, parameters, side: SIDE, note };
}

export const quarto = {
  style: "quarto",
  title: "Quarto",
  about:
    "Each piece is tall or short, black or white, round or square, and solid or hollow. " +
    "The first player begins by giving a piece. After that, place the piece that you were given, then give one. " +
    "Whoever places the fourth piece of a row, a column or a diagonal wins, if all four are alike in one way, such as all hollow.",
  levels: [
    { name: "Random", does: "Places and gives by chance." },
    { name: "Careful", does: "Takes a win, and if it can, gives a piece that does not win at once." },
    { name: "Search", does: "Plays carefully at first, and perfectly once nine cells are left." },
    { name: "Master", does: "Keeps the game sharp, sets traps, and plays perfectly once ten cells are left." },
  ],
  sides: { first: "First", second: "Second" },
  players: { first: "The first player", second: "The second player" },
  hasSquares: true,
  cellName,
  nameMove: (move, { step }) => (step === "place" ? cellName(move) : pieceName(move)),
  describe,
  afterFirstMove: (reply) => ({ ...reply, moves: [reply.give], cell: null }),
  progress: (moves) => `${counted(Math.floor(moves.length / 2), "piece")} placed`,
  ending,
  prompt: ({ step }) => (step === "place" ? "Place the piece in hand." : "Give the compiler a piece."),
  key,
  makeBoard: (handlers) => new Board(handlers),
};
