// The state of a match in words. Screen readers hear both lines as they change.

import { countMoves } from "./games/words.js";
import { server } from "./server/api.js";

/** `aimed` is the move that a second tap would play, or null. */
export function statusOf(match, aimed) {
  const [mood, headline] = headlineOf(match);
  return { mood, headline, detail: detailOf(match, aimed) };
}

/** The colour of the lamp, and the first line. */
function headlineOf({ view, game, awaiting, trouble, mistake, autoplay, isUpToDate, isPlayersTurn, isOver, winner }) {
  if (mistake) return ["idle", "The game’s file has a mistake."];
  if (trouble) return ["idle", `Waiting for ${server}…`];
  if (isOver) return ["over", verdictOf(view.outcome, winner, game)];
  if (!view?.turn) return ["idle", "Loading…"];
  if (awaiting === "hint") return ["thinking", "Thinking of a hint…"];
  if (isPlayersTurn) return isUpToDate ? ["yours", game.prompt(view)] : ["thinking", "One moment…"];
  return ["thinking", autoplay ? "The compiler is playing itself…" : "The compiler is thinking…"];
}

function verdictOf(outcome, winner, game) {
  if (outcome === "draw") return "It’s a draw.";
  return { you: "You win!", compiler: "The compiler wins.", autoplay: `${game.players[outcome]} wins.` }[winner];
}

function detailOf({ view, record, game, hint, trouble, mistake, waitingMove, undoneCount, isOver, lastTurn }, aimed) {
  if (mistake) return "Your game is kept, and will go on with the corrected file.";
  if (!view) return trouble ? "Your game is kept, and will be shown when it answers." : "";
  if (trouble && waitingMove !== null) return `Your move is waiting: ${game.nameMove(waitingMove, view)}.`;
  if (trouble && undoneCount) return `Undo is waiting: the board still shows ${countMoves(undoneCount)} that you took back.`;
  const advice = hint && `Hint: ${game.describe(hint.reply, view)}.`;
  const aiming = aimed !== null && `Tap ${game.nameMove(aimed, view)} again to play it.`;
  if (advice || aiming) return [advice, aiming].filter(Boolean).join(" ");
  if (isOver && game.ending(view)) return game.ending(view);
  if (isLatest(lastTurn, view)) return `Its move: ${game.describe(lastTurn.reply, view)}.`;
  if (view.last !== null) return `Last move: ${game.cellName(view.last, view)}.`;
  return `You play ${game.sides[record.side].replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.`;
}

/** Whether the compiler's reply is known, and is the last thing that the board shows. */
function isLatest(turn, view) {
  return turn?.standing === "played" && turn.question.moves.length + turn.reply.moves.length === view.movers.length;
}
