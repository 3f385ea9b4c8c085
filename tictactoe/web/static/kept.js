// The list of the other games that are kept: the visitor's own, those from links, and earlier ones.

import { button, byId, html, replaceKeepingFocus } from "./dom.js";
import { keptSlots, Slot } from "./slots.js";
import { countMoves } from "./status.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

let listed = null;

/** Lists every slot of this kind of game that has moves, but for the `current` one. */
export function showKeptGames(current, resume) {
  const slots = [new Slot(current.game), ...keptSlots(current.game)];
  const others = slots.filter((slot) => slot.key !== current.key && slot.record?.moves.length);
  const listing = JSON.stringify(others.map((slot) => [slot.key, labelOf(slot)]));
  if (listing === listed) return;
  listed = listing;
  const items = others.map((slot) => html("li", {}, labelOf(slot), button("Resume", () => resume(slot))));
  replaceKeepingFocus(byId("kept-games"), ...items);
  byId("kept").hidden = !items.length;
}

function labelOf({ isOwn, id, record: { moves } }) {
  return `${isOwn ? "Your own" : WHEN.format(Number(id))}: ${countMoves(moves.length)}`;
}
