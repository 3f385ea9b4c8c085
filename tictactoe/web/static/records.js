// A game as text, for links and for the browser's storage: docs/web.md gives the format.
// Version 1 must open for ever. Whether its moves are legal is for the server to say.

import { GAMES } from "./games.js";

const VERSION = "1";
const LAST_GAME_KEY = "typelist.last";

export const SIDES = ["first", "second"];

export class Damaged extends Error {}

export const freshRecord = (game) => ({ game, moves: [], squares: false, level: 2, side: "first" });

/** `side` is last and is required, so a link that was cut short is noticed. */
export function encode({ game, moves, squares, level, side }) {
  const variant = squares ? "&squares=1" : "";
  return `v=${VERSION}&game=${game}&moves=${moves.join(".")}${variant}&level=${level}&side=${side}`;
}

export function decode(text) {
  const fields = new URLSearchParams(text);
  const field = (name, isValid) => {
    const value = fields.get(name);
    if (value === null || !isValid(value)) throw new Damaged(`its “${name}” is missing or wrong`);
    return value;
  };
  if (field("v", (value) => /^\d+$/.test(value)) !== VERSION) {
    throw new Damaged("it was made by another version of this page");
  }
  const game = field("game", (value) => Object.hasOwn(GAMES, value));
  const moves = field("moves", (value) => /^(\d{1,3}(\.\d{1,3})*)?$/.test(value));
  return {
    game,
    moves: moves ? moves.split(".").map(Number) : [],
    squares: fields.has("squares") && Boolean(field("squares", (value) => value === "1" && GAMES[game].hasSquares)),
    level: Number(field("level", (value) => Object.keys(GAMES[game].levels).includes(value))),
    side: field("side", (value) => SIDES.includes(value)),
  };
}

/** The game that a text names, even if the rest of it is damaged. */
export function gameOf(text) {
  const game = new URLSearchParams(text).get("game");
  return Object.hasOwn(GAMES, game) ? game : null;
}

// Storage can be full or forbidden. The game then goes on without it.

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether the record could be stored. */
export function store(record) {
  try {
    localStorage.setItem(`typelist.${record.game}`, encode(record));
    localStorage.setItem(LAST_GAME_KEY, record.game);
    return true;
  } catch {
    return false;
  }
}

export const storedText = (game) => read(`typelist.${game}`);

export const hasStoredMoves = (game) => Boolean(new URLSearchParams(storedText(game) ?? "").get("moves"));

export function lastGame() {
  const game = read(LAST_GAME_KEY);
  return Object.hasOwn(GAMES, game) ? game : "classic";
}
