// The games that the page offers. Each is an object that says how the game looks: docs/web.md lists its members.

import { classic } from "./classic.js";
import { gomoku } from "./gomoku.js";
import { oneFileGame } from "./one_file.js";
import { quarto } from "./quarto.js";

const BUILT_IN = new Map(Object.entries({ classic, quarto, gomoku }));

/** By name, in the server's order. Empty until `addGames` is called. */
export const GAMES = Object.create(null);

/** Add the server's list of games. One with no script of its own is drawn from its cells. */
export function addGames(list) {
  for (const entry of list) GAMES[entry.name] = BUILT_IN.get(entry.name) ?? oneFileGame(entry);
}
