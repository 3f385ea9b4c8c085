// The panel that shows how the compiler decided on its last move, or on a hint.

import { code } from "./code.js";
import { button, byId, html, replaceKeepingFocus } from "../dom.js";
import { Server } from "../server/api.js";
import { keyTo } from "./key.js";
import { instantiationTree } from "./tree.js";

const INTRODUCTION =
  "The rules are classes with no function, loop or operator. Each move is the value of one type " +
  "expression, which will appear here with the rule that decided and the work that it took.";

/** What is said first of a last turn, by its `standing`. */
const CAVEATS = {
  "partly undone": "The end of this turn was taken back.",
  guessed: "How your opponent’s last move was chosen is not recorded. This is what the compiler would play in its place.",
};

export class DecisionPanel {
  #match = null;
  /** The hint that the player has hidden, to see the last move instead. */
  #hintPutAside = null;
  /** What is drawn now. Drawing it again would close the branches of its tree. */
  #drawn = null;

  constructor() {
    byId("of-advice").addEventListener("click", () => this.#putAside(null));
    byId("of-move").addEventListener("click", () => this.#putAside(this.#match.hint));
  }

  show(match) {
    this.#match = match;
    const { hint, lastTurn } = match;
    const isOfHint = hint !== null && hint !== this.#hintPutAside;
    byId("subjects").hidden = !(hint && lastTurn);
    byId("of-advice").ariaPressed = String(isOfHint);
    byId("of-move").ariaPressed = String(!isOfHint);

    const subject = isOfHint ? hint : lastTurn;
    const drawn = JSON.stringify([match.record.game, subject]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    replaceKeepingFocus(byId("decision"), ...this.#contents(subject, isOfHint ? "Hint" : "Move").filter(Boolean));
  }

  #putAside(hint) {
    this.#hintPutAside = hint;
    this.show(this.#match);
  }

  #contents(subject, purpose) {
    if (!subject) return [aside(INTRODUCTION)];
    const { question, reply, failure, standing } = subject;
    if (failure) {
      return [aside(`${Server} gave no reason for the last move.`), button("Ask again", () => this.#match.proceed())];
    }
    if (!reply) return [aside("Working out the reason for the last move…")];
    const { game, view } = this.#match;
    const isOpen = (id) => Boolean(byId(id)?.open);
    return [
      CAVEATS[standing] && aside(CAVEATS[standing]),
      html("p", { class: "expression" }, code(reply.expression)),
      html("p", { id: "reason" }, reply.reason),
      html(
        "dl",
        {},
        fact(standing === "guessed" ? "It would play" : purpose, game.describe(reply, view), "move"),
        fact("Rule", reply.rule, "rule"),
        fact("Instantiations", reply.instantiations.toLocaleString("en"), "instantiations"),
        fact("Time", duration(reply.seconds), "time"),
        fact("Seed", String(reply.seed), "seed"),
      ),
      keyTo(reply, game, isOpen("key")),
      game.hasTree && instantiationTree({ ...reply.position, level: question.level, seed: reply.seed }, isOpen("tree")),
    ];
  }
}

const aside = (text) => html("p", { class: "introduction" }, text);

const fact = (name, value, id) => html("div", { class: id }, html("dt", {}, name), html("dd", { id }, value));

const duration = (seconds) => (seconds < 1 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`);
