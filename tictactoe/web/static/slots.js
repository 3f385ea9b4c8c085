// Where games are kept. Each kind of game has one slot for the visitor's own, and more for linked and
// earlier games. Nothing is overwritten by another game: it moves to a slot of its own first.

import { GAMES } from "./games.js";
import { decodeOrNull, encode, freshRecord, isLinkTo } from "./records.js";
import { allTabs, thisTab } from "./storage.js";

const LAST_GAME_KEY = "typelist.last";
/** How many linked and earlier games of each kind are kept. */
const MOST_KEPT = 50;

const ownKey = (game) => `typelist.${game}`;

export class Slot {
  /** The text as this tab last read or wrote it. */
  #known = null;

  /** `id` is the time at which the slot was made; null for the visitor's own. */
  constructor(game, id = null) {
    this.game = game;
    this.id = id;
    this.key = id ? `${ownKey(game)}.${id}` : ownKey(game);
  }

  get isOwn() {
    return this.id === null;
  }

  /** Null if the slot is empty or damaged. */
  get record() {
    const record = decodeOrNull(allTabs.get(this.key));
    return record?.game === this.game ? record : null;
  }

  /** Whether another tab has written here since this one looked. */
  get isStale() {
    return ![null, this.#known].includes(allTabs.get(this.key));
  }

  get isLasting() {
    return allTabs.isLasting(this.key);
  }

  read() {
    return (this.#known = allTabs.get(this.key));
  }

  write(record) {
    this.#known = encode(record);
    allTabs.set(this.key, this.#known);
    return this;
  }
}

/** The slots of linked and earlier games, the newest first. */
export function keptSlots(game) {
  const prefix = `${ownKey(game)}.`;
  const ids = allTabs.keys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  return ids.sort((one, other) => other - one).map((id) => new Slot(game, id));
}

/** The slot with this id, if it still holds a game. */
export function keptSlot(game, id) {
  const slot = id && new Slot(game, id);
  return slot?.record ? slot : null;
}

/** Put a game in a new slot, beside the visitor's own. */
export function keep(record) {
  const kept = keptSlots(record.game);
  for (const { key } of kept.slice(MOST_KEPT - 1)) allTabs.remove(key);
  const id = Math.max(Date.now(), Number(kept[0]?.id ?? 0) + 1);
  return new Slot(record.game, String(id)).write(record);
}

/** Make this the visitor's own game. The one before is kept, unless it has no moves. */
export function replaceOwn(record) {
  const own = new Slot(record.game);
  if (own.record?.moves.length) keep(own.record);
  return own.write(record);
}

/** The slot that already holds a link's game, if there is one. */
export function slotOfLink(link, game) {
  const slots = [slotInThisTab(game), new Slot(game), ...keptSlots(game)];
  return slots.find(({ record }) => record && isLinkTo(link, record));
}

/** Whether the player has no move in the game: it is empty, or has only the compiler's opening. */
const isBlank = ({ moves, by, reason }) => !moves.length || (by === "compiler" && reason?.start === 0);

/** Start the visitor's own game afresh, in a way that `undoNewGame` can take back. */
export function newGame(slot, record) {
  const own = new Slot(record.game);
  const fresh = freshRecord(record.game, record);
  // A second press must not lose the way back to the game that the first one replaced.
  if (slot.isOwn && isBlank(record)) return own.write({ ...fresh, earlier: record.earlier, linked: record.linked });
  return own.write({ ...fresh, earlier: keep(own.record ?? fresh).id, linked: slot.id });
}

export const canUndoNewGame = ({ game, earlier }) => keptSlot(game, earlier) !== null;

/** Put back what the new game replaced. Gives the slot that was on the board then. */
export function undoNewGame(record) {
  const { game, earlier, linked } = record;
  if (isBlank(record)) allTabs.remove(ownKey(game));
  const own = resume(keptSlot(game, earlier));
  return keptSlot(game, linked) ?? own;
}

/** Make the game in a slot the visitor's own. */
export function resume(slot) {
  const { record, isOwn, key } = slot;
  if (isOwn || !record) return new Slot(slot.game);
  allTabs.remove(key);
  return replaceOwn(record);
}

/** Whether another tab has made the game of this slot the visitor's own. */
export const wasResumed = (slot, { game, seed }) => !slot.record && !slot.isOwn && new Slot(game).record?.seed === seed;

// Each tab remembers its kind of game, and for each kind the linked game that it has open.

export function putInThisTab({ game, id }) {
  thisTab.set(ownKey(game), id ?? "");
  thisTab.set(LAST_GAME_KEY, game);
  allTabs.set(LAST_GAME_KEY, game);
}

export const slotInThisTab = (game) => keptSlot(game, thisTab.get(ownKey(game))) ?? new Slot(game);

export function lastGame() {
  const games = [thisTab, allTabs].map((area) => area.get(LAST_GAME_KEY));
  return games.find((game) => Object.hasOwn(GAMES, game)) ?? "classic";
}
