// Where games are stored. Each game has one slot, and stays in it until the visitor deletes it.
// A separate key says which slot holds the visitor's own game, so changing games changes only that key.

import { GAMES } from "../games/catalog.js";
import { decodeOrNull, encode, freshRecord, isBlank, isLinkTo, portable } from "./records.js";
import { allTabs, SharedText, thisTab } from "./storage.js";

const LAST_GAME_KEY = "typelist.last";
/** The id of the first slot, in which earlier releases kept the visitor's own game. Later ids are times. */
const FIRST = "0";

const keyOf = (game, id = FIRST) => (id === FIRST ? `typelist.${game}` : `typelist.${game}.${id}`);
const ownIdKey = (game) => `typelist:own.${game}`;

class Slot extends SharedText {
  constructor(game, id) {
    super(keyOf(game, id));
    this.game = game;
    this.id = id;
  }

  get isOwn() {
    return this.id === ownSlot(this.game).id;
  }

  /** Null if the slot is empty or damaged. */
  get record() {
    const record = decodeOrNull(allTabs.get(this.key));
    return record?.game === this.game ? record : null;
  }

  write(record) {
    this.writeText(encode({ ...record, time: Date.now() }));
    return this;
  }

  makeOwn() {
    allTabs.set(ownIdKey(this.game), this.id);
    return this;
  }
}

/** The slot of the visitor's own game. It may be empty. */
export const ownSlot = (game) => new Slot(game, allTabs.get(ownIdKey(game)) ?? FIRST);

/** The slot with this id, if it holds a game; otherwise null. */
export function storedSlot(game, id) {
  const slot = id && new Slot(game, id);
  return slot?.record ? slot : null;
}

/** Every slot of this kind of game that is in use, the newest first. */
export function allSlots(game) {
  const prefix = `${keyOf(game)}.`;
  const ids = allTabs.keys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  if (allTabs.get(keyOf(game)) !== null) ids.push(FIRST);
  return ids.sort((one, other) => other - one).map((id) => new Slot(game, id));
}

/** The slots, of any kind of game, whose moves the browser has refused to store. */
export const refusedSlots = () =>
  Object.keys(GAMES).flatMap(allSlots).filter((slot) => !slot.isLasting && !isBlank(slot.record));

/** Store a game in a slot that was not in use. */
export function addGame(record) {
  const [newest] = allSlots(record.game);
  const id = newest ? String(Math.max(Date.now(), Number(newest.id) + 1)) : FIRST;
  return new Slot(record.game, id).write(record);
}

/** The slot for a link's game. It is a new one, unless the same link was opened before and not played on. */
export function copyOfLink(link, record) {
  const isUnchangedCopy = (stored) => stored?.isCopy && isLinkTo(link, stored);
  const slot = allSlots(record.game).find((each) => isUnchangedCopy(each.record));
  return slot ?? addGame({ ...portable(record), isCopy: true });
}

/** Start a game of the visitor's own, in place of the `record` on the board, which is in `slot`. */
export function newGame(slot, record) {
  const fresh = freshRecord(record.game, record);
  const { earlier, linked } = record;
  // A blank game is reused, so that after a second press Undo still returns to the game before the first.
  if (slot.isOwn && isBlank(record)) return slot.write({ ...fresh, earlier, linked });
  return addGame({ ...fresh, earlier: ownSlot(record.game).id, linked: slot.isOwn ? null : slot.id }).makeOwn();
}

export const canUndoNewGame = ({ game, earlier }) => storedSlot(game, earlier) !== null;

/** Make the game before this one the visitor's own again. Gives the slot that was on the board then. */
export function undoNewGame({ game, earlier, linked }) {
  const own = storedSlot(game, earlier).makeOwn();
  return storedSlot(game, linked) ?? own;
}

// Each tab remembers its kind of game, and for each kind the linked game that it has open.

export function putInThisTab({ game, id, isOwn }) {
  thisTab.set(keyOf(game), isOwn ? "" : id);
  // A page of one game, as beside the playground's editor, does not change what the whole page opens with.
  if (Object.keys(GAMES).length > 1) for (const area of [thisTab, allTabs]) area.set(LAST_GAME_KEY, game);
}

export const slotInThisTab = (game) => storedSlot(game, thisTab.get(keyOf(game))) ?? ownSlot(game);

export function lastGame() {
  const games = [thisTab, allTabs].map((area) => area.get(LAST_GAME_KEY));
  return games.find((game) => Object.hasOwn(GAMES, game)) ?? Object.keys(GAMES)[0];
}
