// How a game that is defined in one file looks: a board of text, drawn from the `cells` of its rules.

import { button, html, isEnabled, replaceKeepingFocus, setEnabled } from "../dom.js";
import { drawFigure } from "./figures.js";
import { columnName, Grid, letters, numbers, placesOf, withRulers } from "./grid.js";
import { countMoves, SEED_AND_LEVEL } from "./words.js";

/** These marks are drawn as in tic-tac-toe, where each is one side's figure. */
const FIGURES = new Map([["X", "first"], ["O", "second"]]);
/** These characters are parts of lines, so they are drawn across the whole cell. */
const BOX_DRAWING = /^[\u2500-\u257f]$/;

const lengthsOf = ({ rows }) => rows.map((row) => row.length);

const nameOfPlace = ({ row, column }) => columnName(column) + (row + 1);

const cellName = (cell, view) => nameOfPlace(placesOf(lengthsOf(view))[cell]);

const cellsMeaning = (act, { acts }) => acts.flatMap((each, cell) => (each === act ? [cell] : []));

/** An act is named for the cell, the column or the row that means it; failing that, for its number. */
function nameAct(act, cells, view) {
  const all = placesOf(lengthsOf(view));
  const places = cells.map((cell) => all[cell]);
  if (!places.length || places.includes(undefined)) return `act ${act}`; // the board may have shrunk since
  const [first] = places;
  if (places.length === 1) return nameOfPlace(first);
  if (places.every(({ column }) => column === first.column)) return `column ${columnName(first.column)}`;
  if (places.every(({ row }) => row === first.row)) return `row ${first.row + 1}`;
  return `act ${act}`;
}

function drawMark(text) {
  if (FIGURES.has(text)) return drawFigure(FIGURES.get(text));
  const mark = html("span", { class: BOX_DRAWING.test(text) ? "text line" : "text" }, text);
  mark.style.setProperty("--length", [...new Intl.Segmenter().segment(text)].length);
  return mark;
}

class Board {
  #handlers;
  #grid = null;
  #view = null;
  #frame = html("div");
  /** Buttons for the legal acts that no cell means, such as a pass. */
  #extras = html("div", { class: "actions extras", role: "group", "aria-label": "Other acts" });
  #extraActs = [];

  constructor(handlers) {
    this.#handlers = handlers;
    this.element = html("div", {}, this.#frame, this.#extras);
  }

  get aimed() {
    return this.#view?.acts[this.#grid.aimed] ?? null;
  }

  show(view, { enabled, hint, waiting }) {
    const lengths = lengthsOf(view);
    if (!this.#view || String(lengths) !== String(lengthsOf(this.#view))) this.#layOut(lengths);
    this.#view = view;
    const places = placesOf(lengths);
    const cellsOf = (act) => (act === null ? [] : cellsMeaning(act, view));
    const hinted = hint?.moves[0] ?? null;
    this.#grid.show({
      contents: view.rows.flat().map((text) => text || null),
      draw: drawMark,
      label: (text, cell) => `${nameOfPlace(places[cell])}, ${text ?? "empty"}`,
      enabled: enabled.flatMap(cellsOf),
      last: view.changed,
      hint: cellsOf(hinted),
      waiting: cellsOf(waiting),
      lines: view.lines,
    });
    this.#grid.setClass("unplayable", view.turn ? cellsMeaning(null, view) : []);
    this.#grid.strike(view.lines);
    this.#showExtras(view.legal.filter((act) => !view.acts.includes(act)), enabled, hinted);
  }

  #layOut(lengths) {
    const { onPick, onAim } = this.#handlers;
    this.#grid = new Grid("Board", lengths, {
      onPick: (cell) => onPick(this.#view.acts[cell]),
      onAim,
      onHover: (cell) => this.#grid.setClass("hovered", cellsMeaning(this.#view.acts[cell], this.#view)),
    });
    const columns = Math.max(1, ...lengths);
    this.element.style.setProperty("--columns", columns);
    this.element.style.setProperty("--rows", lengths.length || 1);
    replaceKeepingFocus(this.#frame, withRulers(this.#grid, letters(columns), numbers(lengths.length)));
  }

  #showExtras(acts, enabled, hinted) {
    if (String(acts) !== String(this.#extraActs)) {
      const extra = (act) => button(`Act ${act}`, ({ target }) => isEnabled(target) && this.#handlers.onPick(act));
      replaceKeepingFocus(this.#extras, ...acts.map(extra));
      this.#extraActs = acts;
    }
    acts.forEach((act, index) => {
      setEnabled(this.#extras.children[index], enabled.includes(act));
      this.#extras.children[index].classList.toggle("hint", act === hinted);
    });
  }
}

const KEY = {
  template: "reply",
  parameters: {
    Rules: "The templates of the game’s file.",
    ...SEED_AND_LEVEL,
    Table: "The whole state of the game.",
    Count: "How many acts were made before this turn.",
  },
  note: "The result holds the acts of the turn, and the rule that chose them.",
};

/** `title` and `about` come from the file's docstring. */
export const oneFileGame = ({ title, about }) => ({
  style: "one-file",
  title,
  about,
  levels: [
    { name: "Random", does: "Plays any legal move." },
    { name: "Careful", does: "Takes a win, and if it can, plays a move that does not lose at once." },
    { name: "Search", does: "Searches a few moves ahead." },
    { name: "Deep", does: "Searches further, and plays perfectly once fewer than 10,000 positions are left." },
  ],
  sides: { first: "First", second: "Second" },
  players: { first: "The first player", second: "The second player" },
  cellName,
  nameMove: (act, view) => nameAct(act, cellsMeaning(act, view), view),
  describe: ({ moves, picks }, view) => moves.map((act, index) => nameAct(act, picks[index], view)).join(", then "),
  afterFirstMove: (reply) => ({ ...reply, moves: reply.moves.slice(1), picks: reply.picks.slice(1) }),
  progress: (moves) => countMoves(moves.length),
  ending: () => null,
  prompt: ({ turn, movers }) => (movers.at(-1) === turn ? "Your move again." : "Your move."),
  key: () => KEY,
  makeBoard: (handlers) => new Board(handlers),
});
