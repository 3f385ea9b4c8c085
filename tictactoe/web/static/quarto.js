// How Quarto looks: the board, the two steps of a turn, and the stash.

import { html } from "./dom.js";
import { Grid, letters, numbers, withRulers } from "./grid.js";
import { drawPiece, pieceName } from "./pieces.js";

const SIDE = 4;
const PIECES = Array.from({ length: 16 }, (_, piece) => piece);

const cellName = (cell) => letters(SIDE)[cell % SIDE] + numbers(SIDE)[Math.floor(cell / SIDE)];

/** Whether the piece is placed already, and not where the hint wants it: its gift then may not suit. */
const isTooLate = (hint, { step, last }) => step === "give" && hint.cell !== last;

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

  constructor(onMove) {
    this.#grid = new Grid("Board", SIDE, SIDE, onMove);
    this.#stash = new Grid("Stash", SIDE, SIDE, onMove);
    this.#steps = { place: stepCard("1", "Place", this.#hand), give: stepCard("2", "Give", this.#stash.element) };
    const board = withRulers(this.#grid, letters(SIDE), numbers(SIDE));
    this.element = html("div", { class: "quarto-table" }, board, this.#steps.place, this.#steps.give);
  }

  show(view, enabled, hint) {
    const { cells, last, line, step, hand, stash } = view;
    const during = (name, value) => (step === name ? value : undefined);
    this.#grid.show({
      contents: cells,
      draw: drawPiece,
      label: (piece, cell) => `${cellName(cell)}, ${piece === null ? "empty" : pieceName(piece)}`,
      enabled: during("place", enabled),
      hints: during("place", [hint?.cell]),
      last,
      line,
    });
    this.#stash.show({
      contents: PIECES.map((piece) => (stash.includes(piece) ? piece : null)),
      draw: drawPiece,
      label: (content, piece) => pieceName(piece) + (content === null ? ", gone" : ""),
      enabled: during("give", enabled),
      hints: hint && (isTooLate(hint, view) ? view.harmless : [hint.give]),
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

function advise(hint, view) {
  if (view.step === "give" && !isTooLate(hint, view)) return `give ${pieceName(hint.give)}`;
  if (view.step === "place") return describe(hint);
  const gifts = view.harmless.length ? "the marked pieces cannot win at once" : "every piece can win at once";
  return `${gifts}. The compiler would have placed on ${cellName(hint.cell)}`;
}

export const quarto = {
  title: "Quarto",
  about:
    "Place the piece that you were given, then give your opponent one. " +
    "Four in a line that share a height, colour, shape or top win.",
  levels: ["Random", "Careful", "Search"],
  sides: { first: "First", second: "Second" },
  hasSquares: true,
  cellName,
  movesOf: ({ cell, give }) => [cell, give].filter((act) => act !== null),
  describe,
  advise,
  prompt: ({ step }) => (step === "place" ? "Place the piece in hand." : "Give the compiler a piece."),
  Board,
};
