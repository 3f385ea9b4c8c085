// Which game is on the board in this tab, and keeping it in step with its slot and the address bar.

import { Match } from "./match.js";
import { clearNotice, showNotice } from "./notices.js";
import { post, withTimeout } from "./server/api.js";
import { Damaged, decode, encode, freshRecord, gameOf, isBlank, portable, replayOf } from "./storing/records.js";
import * as slots from "./storing/slots.js";

/** How long a link waits to learn whether the visitor's own game is finished. */
const LINK_TIMEOUT_MS = 3000;

const LINK = "This link";
const STORED_GAME = "Your stored game";

export class Session {
  /** Null while a link is being opened. */
  match = null;
  slot = null;

  /** Autoplay began this game, so Undo takes back the whole of it. */
  #isDemonstration = false;
  /** Whether the slot held the visitor's own game when this tab last looked. */
  #wasOwn = false;
  #opening = new AbortController();
  #listener;

  /** The `listener` has `opened()`, for a new `match`, and `changed()`. */
  constructor(listener) {
    this.#listener = listener;
  }

  get link() {
    return encode(portable(this.match.record));
  }

  get canUndo() {
    return this.match.canUndo || this.#undoesNewGame;
  }

  get #undoesNewGame() {
    const { isUntouched, record } = this.match;
    const isOnlyWatched = this.#isDemonstration && record.makers.every(({ who }) => who !== "you");
    return (isUntouched || isOnlyWatched) && slots.canUndoNewGame(record);
  }

  /** Whether another tab has changed this game, or has made another game the visitor's own. */
  get #isBehind() {
    return this.slot.isStale || (this.#wasOwn && !this.slot.isOwn);
  }

  async openAddress() {
    const link = location.hash.slice(1);
    if (!link) return this.open(slots.ownSlot(slots.lastGame()));
    const game = gameOf(link) ?? slots.lastGame();
    const reloaded = gameOf(link) && slots.storedSlot(game, history.state?.slot);
    if (reloaded) return this.open(reloaded);
    const signal = this.#close();
    const { record, damage } = readOrStartAfresh(link, game);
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
    if (slot.read() === null) slot.write(freshRecord(slot.game));
    const { record, damage } = readOrStartAfresh(slot.read(), slot.game);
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
    if (this.#isOvertaken()) return false;
    this.open(slots.newGame(this.slot, { ...this.match.record, ...this.match.nextSettings }));
    return true;
  }

  undo() {
    if (!this.#undoesNewGame) return this.match.undo();
    if (!this.#isOvertaken()) this.open(slots.undoNewGame(this.match.record));
  }

  /** On a finished game, Autoplay starts a new one. */
  toggleAutoplay() {
    if (this.match.isOver) {
      if (!this.newGame()) return;
      this.#isDemonstration = true;
    }
    this.match.toggleAutoplay();
  }

  /** Load what another tab has saved, if anything. */
  catchUp() {
    if (!this.match) return;
    if (this.#wasOwn && !this.slot.isOwn) return this.open(slots.ownSlot(this.slot.game));
    if (!this.#wasOwn && this.slot.isOwn) return this.open(this.slot);
    if (!this.slot.isStale) return;
    const { record } = this.slot;
    if (!record) return this.open(this.slot);
    this.slot.read();
    clearNotice("game");
    this.#showAddress(record);
    this.match.follow(record);
  }

  #close() {
    this.match?.close();
    this.match = null;
    this.#isDemonstration = false;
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
    this.#showAddress(record);
  }

  /**
   * The address is a link to the game, unless it is the visitor's own and is stored.
   * The history's state names the slot, so that a reload is not taken for a newly opened link.
   */
  #showAddress(record) {
    const { id, isOwn, isLasting } = this.slot;
    const address = isOwn && isLasting ? location.pathname + location.search : `#${encode(portable(record))}`;
    history.replaceState(isLasting ? { slot: id } : null, "", address);
    clearNotice("share");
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

function readOrStartAfresh(text, game) {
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
