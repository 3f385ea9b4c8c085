// The list of the stored games that are not on the board. Each can be resumed or deleted.

import { button, byId, html, replaceKeepingFocus, setText } from "../dom.js";
import { GAMES } from "../games/catalog.js";
import { NEVER_ABORTED, post, Unavailable } from "../server/api.js";
import { isBlank, replayOf } from "./records.js";
import { allSlots } from "./slots.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export class OtherGames {
  #listener;
  #current = null;
  #drawn = null;
  /** "finished", "unfinished" or "cannot be opened", by `positionOf` a record. Only the server can tell. */
  #states = new Map();
  #isAsking = false;
  /** The `id` of the row that asks whether to delete its games, or null. */
  #confirming = null;

  /** The `listener` has `resume(slot)`, for the game that the visitor picks, and `deleted()`. */
  constructor(listener) {
    this.#listener = listener;
    byId("other-games").addEventListener("toggle", () => this.#confirm(null));
  }

  /** List the games of the same kind as the `current` slot's, the last played first. */
  show(current) {
    this.#current = current;
    const stored = allSlots(current.game).map((slot) => ({ slot, text: slot.readText(), record: slot.record }));
    const others = stored.filter(({ slot, record }) => slot.id !== current.id && record && !isBlank(record));
    others.sort((one, other) => timeOf(other) - timeOf(one));

    const rows = others.map((game) => rowOf([this.#progressOf(game), nameOf(game)], game.slot, [game]));
    const finished = others.filter((game) => this.#stateOf(game) === "finished" && !game.slot.isOwn);
    if (finished.length > 1) rows.push(rowOf([`All ${finished.length} finished games`], null, finished));
    this.#draw(rows);
    setText(byId("other-games").querySelector("summary"), `Other games (${others.length})`);

    const unknown = others.find((game) => !this.#stateOf(game));
    if (unknown && byId("other-games").open && !this.#isAsking) this.#askForState(unknown.record);
  }

  #stateOf({ record }) {
    return this.#states.get(positionOf(record));
  }

  #progressOf(game) {
    const { record } = game;
    return [GAMES[record.game].progress(record.moves), this.#stateOf(game)].filter(Boolean).join(", ");
  }

  #draw(rows) {
    const drawn = JSON.stringify([rows, this.#confirming]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const items = rows.map((row) => {
      const [title, note] = row.lines;
      const label = html("span", {}, title, note && html("small", {}, note));
      return html("li", { class: row.resumable ? "" : "all" }, label, ...this.#buttonsOf(row));
    });
    replaceKeepingFocus(byId("other-games").querySelector("ul"), ...items);
    byId("other-games").hidden = !items.length;
  }

  /** Keep takes the place of Delete and its focus, so a second click or Enter deletes nothing. */
  #buttonsOf({ id, lines, resumable, deletable }) {
    const action = (name, act, more) => button(name, act, { "aria-description": lines.join(", "), ...more });
    if (id === this.#confirming) {
      const keep = action("Keep", () => this.#confirm(null), { id: "keep" });
      return [action("Delete for good", () => this.#delete(deletable), { class: "danger" }), keep];
    }
    return [
      resumable && action("Resume", () => this.#listener.resume(resumable)),
      deletable.length ? action("Delete", () => this.#confirm(id)) : null,
    ];
  }

  #confirm(id) {
    this.#confirming = id;
    this.show(this.#current);
    byId("keep")?.focus();
  }

  /** A game that another tab has played on or resumed since it was listed is kept. */
  #delete(slots) {
    for (const slot of slots) if (!slot.isStale && !slot.isOwn) slot.delete();
    this.#confirming = null;
    this.#listener.deleted();
  }

  /** Games are asked about one at a time, so that a long list does not delay the player's own move. */
  async #askForState(record) {
    this.#isAsking = true;
    try {
      const { outcome } = await post(`${record.game}/replay`, replayOf(record), NEVER_ABORTED);
      this.#states.set(positionOf(record), outcome ? "finished" : "unfinished");
    } catch (error) {
      if (error instanceof Unavailable) return; // the next `show` asks again
      this.#states.set(positionOf(record), "cannot be opened");
    } finally {
      this.#isAsking = false;
    }
    this.show(this.#current);
  }
}

/** A row of the list. Its `id` changes with any of its games, which withdraws the question whether to delete them. */
function rowOf(lines, resumable, games) {
  const deletable = games.filter(({ slot }) => !slot.isOwn);
  const id = String(deletable.flatMap(({ slot, text }) => [slot.id, text]));
  return { id, lines, resumable, deletable: deletable.map(({ slot }) => slot) };
}

/** Earlier releases stored no time, but their slots' ids are times. */
const timeOf = ({ slot, record }) => Number(record.time ?? slot.id);

const nameOf = (game) => (game.slot.isOwn ? "Your own" : timeOf(game) ? WHEN.format(timeOf(game)) : "An earlier game");

const positionOf = (record) => JSON.stringify([record.game, replayOf(record)]);
