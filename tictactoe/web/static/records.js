// A game as text, for links and for the browser's storage: docs/web.md gives the format.
// Version 1 must open for ever. Whether its moves are legal is for the server to say.

import { GAMES } from "./games.js";

const VERSION = "1";
const SEEDS = 2 ** 24;
/** The server's number for calling a draw. In the text, `moves` holds only cells and pieces. */
const CALL_DRAW = -1;

export const SIDES = ["first", "second"];

export class Damaged extends Error {}

/**
 * A game with no moves. Beside the settings, a record has:
 *   seed      one for all the compiler's choices, so that each can be computed again
 *   by        who made the last move: "you", "compiler" or "autoplay"
 *   reason    `{ start, level }`: how many moves came before the compiler's last turn, and its level then
 *   earlier   the slot of the own game that this one replaced
 *   linked    the slot of the linked game that was on the board then
 */
export function freshRecord(game, { squares = false, level = 2, side = "first" } = {}) {
  const seed = Math.floor(Math.random() * SEEDS);
  return { game, moves: [], squares, level, side, seed, by: null, reason: null, earlier: null, linked: null };
}

/** `side` is last and is required, so a link that was cut short is noticed. */
export function encode({ game, moves, squares, level, side, seed, by, reason, earlier, linked }) {
  const fields = {
    v: VERSION,
    game,
    moves: moves.filter((move) => move !== CALL_DRAW).join("."),
    called: moves.includes(CALL_DRAW) ? "draw" : null,
    squares: squares ? 1 : null,
    seed,
    by,
    reason: reason && `${reason.start}.${reason.level}`,
    earlier,
    linked,
    level,
    side,
  };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null)));
}

/** The record without the fields that refer to this browser's storage. */
export const portable = (record) => ({ ...record, earlier: null, linked: null });

/** `known` may give the `seed` and `by` that the text leaves out. */
export function decode(text, known = {}) {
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
  const game = required("game", (value) => Object.hasOwn(GAMES, value));
  const isLevel = (value) => Object.keys(GAMES[game].levels).includes(String(value));
  const written = required("moves", (value) => /^(\d{1,3}(\.\d{1,3})*)?$/.test(value));
  const moves = written ? written.split(".").map(Number) : [];
  if (optional("called", /^draw$/)) moves.push(CALL_DRAW);
  const [start, level] = optional("reason", /^\d+\.\d+$/)?.split(".").map(Number) ?? [];
  return {
    game,
    moves,
    squares: fields.has("squares") && Boolean(required("squares", (value) => value === "1" && GAMES[game].hasSquares)),
    level: Number(required("level", isLevel)),
    side: required("side", (value) => SIDES.includes(value)),
    seed: Number(optional("seed", /^\d{1,15}$/) ?? known.seed ?? freshRecord(game).seed),
    by: optional("by", /^(you|compiler|autoplay)$/) ?? known.by ?? null,
    reason: start < moves.length && isLevel(level) ? { start, level } : null,
    earlier: optional("earlier", /^\d+$/),
    linked: optional("linked", /^\d+$/),
  };
}

/** The record, or null if the text is missing or damaged. */
export function decodeOrNull(text, known) {
  try {
    return decode(text ?? "", known);
  } catch (error) {
    if (error instanceof Damaged) return null;
    throw error;
  }
}

/** Whether opening the link would give this record. */
export function isLinkTo(link, record) {
  const linked = decodeOrNull(link, record);
  return linked !== null && encode(portable(linked)) === encode(portable(record));
}

/** The game that a text names, even if the rest of it is damaged. */
export function gameOf(text) {
  const game = new URLSearchParams(text).get("game");
  return Object.hasOwn(GAMES, game) ? game : null;
}

/** The part of a record that the server's `replay` takes. */
export const replayOf = ({ game, moves, squares }) => (GAMES[game].hasSquares ? { moves, squares } : { moves });
