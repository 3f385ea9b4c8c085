// A game as text, for links and for the browser's storage: docs/web.md gives the format.
// Every release must open version 1. The server, not this module, checks that the moves are legal.

import { GAMES } from "../games/catalog.js";
import { decodeMakers, encodeMakers } from "./makers.js";

const VERSION = "1";
const SEEDS = 2 ** 24;
const MOVES = /^(-?\d{1,16}(\.-?\d{1,16})*)?$/;

export const SIDES = ["first", "second"];

export class Damaged extends Error {}

/** The fields that only a stored game has. */
const NOT_STORED = { time: null, earlier: null, linked: null, isCopy: false };

/**
 * A game with no moves. Beside its moves and settings, a record has:
 *   makers    who made each move
 *   seed      one for all the compiler's choices, so that each can be computed again
 *   time      when the game was last stored
 *   earlier   the slot of the visitor's own game when New game was pressed
 *   linked    the slot of the linked game that was on the board then, if any
 *   isCopy    whether it is a link's game, unchanged so far
 */
export function freshRecord(game, { squares = false, level = 2, side = "first" } = {}) {
  const seed = Math.floor(Math.random() * SEEDS);
  return { game, moves: [], makers: [], squares, level, side, seed, ...NOT_STORED };
}

/** `side` is last and is required, so a link that was cut short is noticed. */
export function encode({ game, moves, makers, squares, level, side, seed, time, earlier, linked, isCopy }) {
  const { drawCall } = GAMES[game];
  const fields = {
    v: VERSION,
    game,
    moves: moves.filter((move) => move !== drawCall).join("."),
    called: moves.includes(drawCall) ? "draw" : null,
    squares: squares ? 1 : null,
    seed,
    made: encodeMakers(makers) || null,
    time,
    earlier,
    linked,
    copy: isCopy ? 1 : null,
    level,
    side,
  };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null)));
}

/** The record without the fields that refer to this browser's storage. */
export const portable = (record) => ({ ...record, ...NOT_STORED });

/** `seed` is used if the text has none. Without either, one is rolled. */
export function decode(text, seed) {
  const fields = new URLSearchParams(text);
  const required = (name, isValid) => {
    const value = fields.get(name);
    if (value === null || !isValid(value)) throw new Damaged(`its “${name}” is missing or wrong`);
    return value;
  };
  const optional = (name, pattern) => (pattern.test(fields.get(name) ?? "") ? fields.get(name) : null);

  if (required("v", (value) => /^\d+$/.test(value)) !== VERSION) {
    throw new Damaged("it was made by another version of this page");
  }
  const game = required("game", (value) => /^\w{1,255}$/.test(value));
  if (!gameOf(text)) throw new Damaged(`this page has no game called “${game}”`);
  const { levels, hasSquares, drawCall } = GAMES[game];
  const written = required("moves", (value) => MOVES.test(value));
  const moves = written ? written.split(".").map(Number) : [];
  if (drawCall && optional("called", /^draw$/)) moves.push(drawCall);
  return {
    game,
    moves,
    makers: decodeMakers(fields, moves.length),
    squares: fields.has("squares") && Boolean(required("squares", (value) => value === "1" && hasSquares)),
    level: Number(required("level", (value) => Object.keys(levels).includes(value))),
    side: required("side", (value) => SIDES.includes(value)),
    seed: Number(optional("seed", /^\d{1,15}$/) ?? seed ?? freshRecord(game).seed),
    time: optional("time", /^\d{1,15}$/),
    earlier: optional("earlier", /^\d+$/),
    linked: optional("linked", /^\d+$/),
    isCopy: fields.has("copy"),
  };
}

/** The record, or null if the text is missing or damaged. */
export function decodeOrNull(text, seed) {
  try {
    return decode(text ?? "", seed);
  } catch (error) {
    if (error instanceof Damaged) return null;
    throw error;
  }
}

/** Whether opening the link would give this record. */
export function isLinkTo(link, record) {
  const linked = decodeOrNull(link, record.seed);
  return linked !== null && encode(portable(linked)) === encode(portable(record));
}

/** The game that a text names, even if the rest of it is damaged. */
export function gameOf(text) {
  const game = new URLSearchParams(text).get("game");
  return Object.hasOwn(GAMES, game) ? game : null;
}

/** Whether a game is empty, or holds only the compiler's opening turn. */
export const isBlank = ({ makers }) => makers.every(({ who, settings }, index) => who === "compiler" && !(index && settings));

/** The part of a record that the server's `replay` takes. */
export const replayOf = ({ game, moves, squares }) => (GAMES[game].hasSquares ? { moves, squares } : { moves });
