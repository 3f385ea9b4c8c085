// The list of the stored games that are not on the board.

import { button, byId, html, replaceKeepingFocus } from "../dom.js";
import { GAMES } from "../games/catalog.js";
import { post, Refused } from "../server/api.js";
import { isBlank, replayOf } from "./records.js";
import { allSlots } from "./slots.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const TIMEOUT_MS = 15_000;

export class OtherGames {
  #resume;
  #current = null;
  #drawn = null;
  /** "finished", "unfinished" or "cannot be opened", by `positionOf` a record. Only the server can tell. */
  #states = new Map();
  #isAsking = false;

  /** `resume(slot)` is called for the game that the visitor picks. */
  constructor(resume) {
    this.#resume = resume;
    byId("kept").addEventListener("toggle", () => this.show(this.#current));
  }

  /** List the games of the same kind as the `current` slot's, the last played first. */
  show(current) {
    this.#current = current;
    const stored = allSlots(current.game).map((slot) => ({ slot, record: slot.record }));
    const others = stored.filter(({ slot, record }) => slot.id !== current.id && record && !isBlank(record));
    others.sort((one, other) => timeOf(other) - timeOf(one));
    this.#draw(others.map(({ slot, record }) => [slot, this.#labelOf(slot, record)]));
    const unknown = others.find(({ record }) => !this.#states.has(positionOf(record)));
    if (unknown && byId("kept").open && !this.#isAsking) this.#askForState(unknown.record);
  }

  #draw(entries) {
    const drawn = JSON.stringify(entries);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const items = entries.map(([slot, label]) => html("li", {}, label, button("Resume", () => this.#resume(slot))));
    replaceKeepingFocus(byId("kept-games"), ...items);
    byId("kept").hidden = !items.length;
  }

  #labelOf(slot, record) {
    const time = timeOf({ slot, record });
    const name = slot.isOwn ? "Your own" : time ? WHEN.format(time) : "An earlier game";
    const facts = [GAMES[record.game].progress(record.moves), this.#states.get(positionOf(record))];
    return `${name}: ${facts.filter(Boolean).join(", ")}`;
  }

  /** Games are asked about one at a time, so that a long list does not delay the player's own move. */
  async #askForState(record) {
    this.#isAsking = true;
    try {
      const { outcome } = await post(`${record.game}/replay`, replayOf(record), AbortSignal.timeout(TIMEOUT_MS));
      this.#states.set(positionOf(record), outcome ? "finished" : "unfinished");
    } catch (error) {
      if (!(error instanceof Refused)) return; // the next `show` asks again
      this.#states.set(positionOf(record), "cannot be opened");
    } finally {
      this.#isAsking = false;
    }
    this.show(this.#current);
  }
}

/** Earlier releases stored no time, but their slots' ids are times. */
const timeOf = ({ slot, record }) => Number(record.time ?? slot.id);

const positionOf = (record) => JSON.stringify([record.game, replayOf(record)]);
