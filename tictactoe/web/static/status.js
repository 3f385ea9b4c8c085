// The state of a match in words. Screen readers hear both lines as they change.

export const countMoves = (count) => `${count} ${count === 1 ? "move" : "moves"}`;

/** `aimed` is the move that a second tap would play, or null. */
export function statusOf(match, aimed) {
  const [mood, headline] = headlineOf(match);
  return { mood, headline, detail: detailOf(match, aimed) };
}

function headlineOf({ view, record, game, awaiting, trouble, autoplay, isUpToDate, isPlayersTurn, isOver }) {
  if (trouble) return ["idle", "Waiting for the server…"];
  if (isOver && record.by) return ["over", verdictOf(view.outcome, record.by, game)];
  if (!view?.turn) return ["idle", "Loading…"];
  if (awaiting === "hint") return ["thinking", "Thinking of a hint…"];
  if (isPlayersTurn) return isUpToDate ? ["yours", game.prompt(view)] : ["thinking", "One moment…"];
  return ["thinking", autoplay ? "The compiler is playing itself…" : "The compiler is thinking…"];
}

/** A game is won by whoever made its last move, whichever side the player has chosen since. */
function verdictOf(outcome, lastMover, game) {
  if (outcome === "draw") return "It’s a draw.";
  return { you: "You win!", compiler: "The compiler wins.", autoplay: `${game.players[outcome]} wins.` }[lastMover];
}

function detailOf({ view, record, game, hint, trouble, waitingMove, undoneCount, isOver, lastTurn }, aimed) {
  if (!view) return trouble ? "Your game is kept, and will be shown when it answers." : "";
  if (trouble && waitingMove !== null) return `Your move is waiting: ${game.nameMove(waitingMove, view)}.`;
  if (trouble && undoneCount) return `Undo is waiting: the board still shows ${countMoves(undoneCount)} that you took back.`;
  const advice = hint && `Hint: ${game.describe(hint.reply)}.`;
  const aiming = aimed !== null && `Tap the halo again to play ${game.nameMove(aimed, view)}`;
  if (aiming) return advice ? `${advice} ${aiming}.` : `${aiming}, or outside it to aim elsewhere.`;
  if (advice) return advice;
  if (isOver && game.ending(view)) return game.ending(view);
  if (record.by !== "you" && isLatest(lastTurn, view)) return `Its move: ${game.describe(lastTurn.reply)}.`;
  if (view.last !== null) return `Last move: ${game.cellName(view.last)}.`;
  return `You play ${game.sides[record.side].replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.`;
}

/** Whether the compiler's reply is known, and is the last thing that the board shows. */
function isLatest(turn, view) {
  const isPlayed = turn?.reply && String(turn.reply.moves) === String(turn.played);
  return isPlayed && turn.question.moves.length + turn.played.length === view.movers.length;
}
