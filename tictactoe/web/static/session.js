// Which game is on the board in this tab, and keeping it in step with its slot and the address bar.

import { Match } from "./match.js";
import { clearNotice, noticeWhile, showNotice } from "./notices.js";
import { post, withTimeout } from "./server/api.js";
import { Damaged, decode, encode, freshRecord, gameOf, isBlank, portable, replayOf } from "./storing/records.js";
import * as slots from "./storing/slots.js";

/** How long a link waits to learn whether the visitor's own game is finished. */
const LINK_TIMEOUT_MS = 3000;

const LINK = "This link";
const STORED_GAME = "Your stored game";
const NOT_STORED = "This browser would not store your games, so they go when you leave. A link keeps one.";

export class Session {
  /** Null while a link is being opened. */
  match = null;
  slot = null;

  /** Autoplay began this game, so Undo takes back the whole of it. */
  #isAutoplaysGame = false;
  /** Whether the slot held the visitor's own game when this tab last looked. */
  #wasOwn = false;
  /** The address's fragment, as this page last read or wrote it. */
  #fragment = null;
  #opening = new AbortController();
  #listener;

  /** The `listener` has `opened()`, for a new `match`, and `changed()`. */
  constructor(listener) {
    this.#listener = listener;
  }

  get link() {
    return encode(portable(this.match.record));
  }

  /** Whether a reload would lose a game. The address holds only the one on the board. */
  get hasGamesAtRisk() {
    return slots.refusedSlots().some(({ key }) => key !== this.slot.key);
  }

  get canUndo() {
    return this.match.canUndo || this.#undoesNewGame;
  }

  get #undoesNewGame() {
    const { isUntouched, record } = this.match;
    const isOnlyWatched = this.#isAutoplaysGame && record.makers.every(({ who }) => who !== "you");
    return (isUntouched || isOnlyWatched) && slots.canUndoNewGame(record);
  }

  /** Whether another tab has changed this game, or has made another game the visitor's own. */
  get #isBehind() {
    return this.slot.isStale || (this.#wasOwn && !this.slot.isOwn);
  }

  async openAddress() {
    this.#fragment = location.hash;
    const link = this.#fragment.slice(1);
    if (!link) return this.open(slots.ownSlot(slots.lastGame()));
    const game = gameOf(link) ?? slots.lastGame();
    const reloaded = gameOf(link) && slots.storedSlot(game, history.state?.slot);
    if (reloaded) return this.open(reloaded);
    const signal = this.#close();
    const { record, damage } = decodeOrFresh(link, game);
    const own = slots.ownSlot(game).record;
    const becomesOwn = !own || (!damage && (await maySetAside(own, record, signal)));
    if (signal.aborted) return;
    const slot = slots.copyOfLink(link, record);
    this.open(becomesOwn ? slot.makeOwn() : slot, LINK);
    if (damage) this.#tellOfDamage(LINK, damage);
  }

  /** `source` names the game in a message, should it be damaged. */
  open(slot, source = STORED_GAME) {
    this.#close();
    if (slot.readText() === null) slot.write(freshRecord(slot.game));
    const { record, damage } = decodeOrFresh(slot.readText(), slot.game);
    if (damage) return this.#startAfresh(slot, source, damage);
    this.slot = slot;
    this.match = new Match(record, {
      changed: this.#listener.changed,
      acted: () => clearNotice("game"),
      save: (changed) => this.#save(changed),
      rejected: (cause) => this.#startAfresh(slot, source, cause),
      tell: (message) => showNotice("game", message, "warning"),
    });
    this.#bookmark(record);
    this.#listener.opened();
    if (!slot.isOwn) showNotice("origin", "This game came from a link. Your own is kept.", "info", this.#wayBack());
    this.match.proceed();
  }

  switchTo(game) {
    this.open(slots.slotInThisTab(game));
  }

  resume(slot) {
    this.open(slot.makeOwn());
  }

  newGame() {
    if (this.#isOvertaken()) return;
    this.open(slots.newGame(this.slot, { ...this.match.record, ...this.match.nextSettings }));
  }

  undo() {
    if (this.#isOvertaken()) return;
    if (this.#undoesNewGame) this.open(slots.undoNewGame(this.match.record));
    else if (this.match.canUndo) this.match.undo();
  }

  /** On a finished game, Autoplay starts a new one. */
  toggleAutoplay() {
    if (this.#isOvertaken()) return;
    if (this.match.isOver) {
      this.newGame();
      this.#isAutoplaysGame = true;
    }
    this.match.toggleAutoplay();
  }

  /** Load what another tab has saved, if anything, and notice if the storage has room again. */
  catchUp() {
    if (!this.match) return;
    if (this.#wasOwn && !this.slot.isOwn) return this.open(slots.ownSlot(this.slot.game));
    if (!this.#wasOwn && this.slot.isOwn) return this.open(this.slot);
    if (!this.slot.isStale) return this.#showWhereStored(this.match.record);
    const { record } = this.slot;
    if (!record) return this.open(this.slot);
    this.slot.readText();
    for (const topic of ["game", "share"]) clearNotice(topic);
    this.#showWhereStored(record);
    this.match.follow(record);
  }

  /** Take the game off the board. Gives a signal that is aborted when the next one is opened. */
  #close() {
    this.match?.close();
    this.match = null;
    this.#isAutoplaysGame = false;
    for (const topic of ["origin", "game", "share"]) clearNotice(topic);
    this.#listener.changed();
    this.#opening.abort();
    return (this.#opening = new AbortController()).signal;
  }

  /** A background tab may miss another tab's changes. It then loads them, and drops what the player just did. */
  #isOvertaken() {
    if (!this.#isBehind) return false;
    this.catchUp();
    showNotice("game", "This game went on in another tab. Here is where it stands.", "info");
    return true;
  }

  #save(record) {
    if (this.#isOvertaken()) return false;
    this.slot.write(record);
    this.#bookmark(record);
    return true;
  }

  /** Remember this game, so that a reload of this tab opens it. */
  #bookmark(record) {
    this.#wasOwn = this.slot.isOwn;
    slots.putInThisTab(this.slot);
    clearNotice("share");
    this.#showWhereStored(record);
  }

  /**
   * The address is a link to the game, unless it is the visitor's own and is stored.
   * The history's state names the slot, so that a reload is not taken for a newly opened link.
   */
  #showWhereStored(record) {
    if (location.hash !== this.#fragment) return; // the visitor has followed a link, which is about to be opened
    const { id, isOwn, isLasting } = this.slot;
    const address = isOwn && isLasting ? location.pathname + location.search : `#${encode(portable(record))}`;
    history.replaceState(isLasting ? { slot: id } : null, "", address);
    this.#fragment = location.hash;
    noticeWhile(slots.refusedSlots().length > 0, "storage", NOT_STORED);
  }

  /** A damaged stored game is left in its slot: another version of the page, or of the rules, may open it. */
  #startAfresh(slot, source, cause) {
    const fresh = freshRecord(slot.game);
    const isCopyOfLink = source === LINK && slot.record?.isCopy;
    this.open(isCopyOfLink ? slot.write(fresh) : slots.addGame(fresh).makeOwn());
    this.#tellOfDamage(source, cause);
  }

  #tellOfDamage(source, cause) {
    const message = `${source} is damaged: ${cause}. Here is a fresh board.`;
    clearNotice("origin");
    showNotice("game", message, "warning", this.slot.isOwn ? null : this.#wayBack());
  }

  #wayBack() {
    return { label: "Back to my game", act: () => this.open(slots.ownSlot(this.slot.game)) };
  }
}

/** `{ record }`; or for a damaged text, a fresh record and the `damage` in words. */
function decodeOrFresh(text, game) {
  try {
    const record = decode(text);
    if (record.game !== game) throw new Damaged("it is of another game");
    return { record };
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    return { record: freshRecord(game), damage: error.message };
  }
}

/** Whether the linked game is legal, and the visitor's own is blank or finished. */
async function maySetAside(own, linked, signal) {
  const replay = (record) => post(`${record.game}/replay`, replayOf(record), withTimeout(signal, LINK_TIMEOUT_MS));
  try {
    const [{ outcome }] = await Promise.all([replay(own), replay(linked)]);
    return isBlank(own) || outcome !== null;
  } catch {
    return false;
  }
}
