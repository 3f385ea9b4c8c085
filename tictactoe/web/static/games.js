// The games, by the names that the server knows. Each one says how it looks, never how it is played:
//
//   title, about, levels, sides   its words
//   movesOf(reply)                the server's move, as entries of a record
//   describe(reply)               that move in words; `advise(reply, view)` may word a hint better
//   prompt(view)                  what the player is asked to do
//   Board                         draws a view, and reports the entry that the player picks

import { classic } from "./classic.js";
import { gomoku } from "./gomoku.js";
import { quarto } from "./quarto.js";

export const GAMES = { classic, quarto, gomoku };
