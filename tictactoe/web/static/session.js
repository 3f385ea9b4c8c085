// Which game is on the board in this tab, and keeping it in step with its slot and the address bar.

import { post } from "./api.js";
import { Match } from "./match.js";
import { clearNotice, showNotice } from "./notices.js";
import { Damaged, decode, encode, freshRecord, gameOf, portable, replayOf } from "./records.js";
import * as slots from "./slots.js";

/** How long a link waits to learn whether it may replace the visitor's own game. */
const LINK_PATIENCE_MS = 3000;

export class Session {
  /** Null while a link is being opened. */
  match = null;
  slot = null;

  /** Autoplay began this game, so Undo takes back the whole of it. */
  #isShow = false;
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
    return (isUntouched || (this.#isShow && record.by === "autoplay")) && slots.canUndoNewGame(record);
  }

  async openAddress() {
    const link = location.hash.slice(1);
    if (!link) return this.open(new slots.Slot(slots.lastGame()));
    const game = gameOf(link) ?? slots.lastGame();
    const signal = this.#close();
    const known = slots.slotOfLink(link, game);
    if (known) return this.open(known, "This link");
    const { record, damage } = readOrStartAfresh(link, game);
    const own = new slots.Slot(game).record;
    const takesOwnSlot = !own || (!damage && (await mayReplace(own, record, signal)));
    if (signal.aborted) return;
    this.open((takesOwnSlot ? slots.replaceOwn : slots.keep)(portable(record)), "This link");
    if (damage) this.#tellOfDamage("This link", damage);
  }

  /** `source` names the game in a message, should it be damaged. */
  open(slot, source = "Your stored game") {
    this.#close();
    const text = slot.read();
    const { record, damage } = text === null ? { record: freshRecord(slot.game) } : readOrStartAfresh(text, slot.game);
    this.slot = slot;
    this.match = new Match(record, {
      changed: this.#listener.changed,
      save: (changed) => this.#save(changed),
      rejected: (cause) => {
        this.open(slot.write(freshRecord(slot.game)));
        this.#tellOfDamage(source, cause);
      },
      declined: (cause) => showNotice("game", `${cause}, so this game goes on without the 2×2 rule.`, "warning"),
    });
    // Damaged text stays until the player acts: another version of this page may be able to read it.
    if (!damage) slot.write(record);
    this.#bookmark(record);
    this.#listener.opened();
    if (!slot.isOwn) showNotice("origin", "This game came from a link. Your own is kept.", "info", this.#wayBack());
    if (damage) this.#tellOfDamage(source, damage);
    this.match.proceed();
  }

  switchTo(game) {
    this.open(slots.slotInThisTab(game));
  }

  resume(slot) {
    this.open(slots.resume(slot));
  }

  newGame() {
    if (this.#isOvertaken()) return false;
    this.open(slots.newGame(this.slot, this.match.record));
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
      this.#isShow = true;
    }
    this.match.toggleAutoplay();
  }

  /** Load what another tab has saved, if anything. */
  catchUp() {
    if (!this.match) return;
    if (slots.wasResumed(this.slot, this.match.record)) return this.open(new slots.Slot(this.slot.game));
    if (!this.slot.isStale) return;
    const { record } = this.slot;
    if (!record) return this.open(this.slot);
    this.slot.read();
    this.#showAddress(record);
    this.match.follow(record);
  }

  #close() {
    this.match?.close();
    this.match = null;
    this.#isShow = false;
    for (const topic of ["origin", "game", "share"]) clearNotice(topic);
    this.#listener.changed();
    this.#opening.abort();
    return (this.#opening = new AbortController()).signal;
  }

  /** A tab that was asleep may have missed another's changes. What was done in it is then not saved. */
  #isOvertaken() {
    if (!this.slot.isStale) return false;
    this.catchUp();
    showNotice("game", "This game went on in another tab. Here is where it stands.", "info");
    return true;
  }

  #save(record) {
    if (this.#isOvertaken()) return false;
    if (record.by === "you") {
      this.#isShow = false;
      clearNotice("game");
    }
    this.slot.write(record);
    this.#bookmark(record);
    return true;
  }

  /** Remember this game, so that a reload of this tab opens it. */
  #bookmark(record) {
    slots.putInThisTab(this.slot);
    this.#showAddress(record);
  }

  /** The address holds the game unless a reload would find it anyway. */
  #showAddress(record) {
    const isFound = this.slot.isOwn && this.slot.isLasting;
    history.replaceState(null, "", isFound ? location.pathname + location.search : `#${encode(portable(record))}`);
    clearNotice("share");
  }

  #tellOfDamage(source, cause) {
    const message = `${source} is damaged: ${cause}. Here is a fresh board.`;
    showNotice("origin", message, "warning", this.slot.isOwn ? null : this.#wayBack());
  }

  #wayBack() {
    return { label: "Back to my game", act: () => this.open(new slots.Slot(this.slot.game)) };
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

/** Whether the server says that the linked game is legal, and that the visitor's own is not under way. */
async function mayReplace(own, linked, signal) {
  const replay = (record) => post(`${record.game}/replay`, replayOf(record), LINK_PATIENCE_MS, signal);
  try {
    const [{ outcome }] = await Promise.all([replay(own), replay(linked)]);
    return !own.moves.length || outcome !== null;
  } catch {
    return false;
  }
}
