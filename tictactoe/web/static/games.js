// The games, by the names that the server knows. Each one says how it looks, never how it is played:
//
//   title, about, levels, sides, players   its words
//   cellName(cell), nameMove(move, view)   a cell, and a move that is made in that view
//   describe(reply)                        the compiler's moves in words
//   ending(view)                           what ended the game, if there is something to say
//   prompt(view)                           what the player is asked to do
//   key(reply)                             what the arguments of the reply's expression mean
//   makeBoard({ onPick, onAim })           draws a view, and reports the move that the player picks

import { classic } from "./classic.js";
import { gomoku } from "./gomoku.js";
import { quarto } from "./quarto.js";

export const GAMES = { classic, quarto, gomoku };
