// The state of a match in words. Screen readers hear both lines as they change.

export function statusOf(match) {
  const [mood, headline] = headlineOf(match);
  return { mood, headline, detail: detailOf(match) };
}

function headlineOf({ view, record, game, awaiting, trouble, autoplay, isPlayersTurn, decision }) {
  if (trouble && awaiting) return ["idle", "Waiting for the server…"];
  if (!view) return ["idle", "Loading…"];
  if (view.outcome === "draw") return ["over", "It’s a draw."];
  if (view.outcome) {
    const isPlayersWin = view.outcome === record.side && decision?.after !== record.moves.length;
    return ["over", isPlayersWin ? "You win!" : "The compiler wins."];
  }
  if (awaiting === "hint") return ["thinking", "The compiler is thinking of a hint…"];
  if (isPlayersTurn) return ["yours", game.prompt(view)];
  if (autoplay) return ["thinking", "The compiler is playing itself…"];
  return awaiting ? ["thinking", "The compiler is thinking…"] : ["idle", "The compiler has not moved."];
}

function detailOf({ view, record, game, hint, decision }) {
  if (hint) return `Hint: ${(game.advise ?? game.describe)(hint.reply, view)}.`;
  if (decision?.after === record.moves.length) return `Its move: ${game.describe(decision.reply)}.`;
  if (view?.last != null) return `Last move: ${game.cellName(view.last)}.`;
  return `You play ${game.sides[record.side].replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.`;
}
