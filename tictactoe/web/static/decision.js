// The panel that shows how the compiler decided.

import { code } from "./code.js";
import { html } from "./dom.js";
import { instantiationTree } from "./tree.js";

const INTRODUCTION =
  "The rules are classes with no function, loop or operator. Each move is the value of one type " +
  "expression, which will appear here with the rule that decided and the work that it took.";

let shown;

export function showDecision(panel, decision, game) {
  if (decision === shown) return;
  shown = decision;
  const wasOpen = Boolean(panel.querySelector("#tree")?.open);
  if (!decision) return panel.replaceChildren(html("p", { class: "introduction" }, INTRODUCTION));
  const { purpose, request, reply } = decision;
  panel.replaceChildren(
    html("p", { class: "expression" }, code(reply.expression)),
    html(
      "dl",
      {},
      fact(purpose === "hint" ? "Hint" : "Move", game.describe(reply), "move"),
      fact("Rule", reply.rule, "rule"),
      fact("Instantiations", reply.instantiations.toLocaleString("en"), "instantiations"),
      fact("Time", duration(reply.seconds), "time"),
      fact("Seed", String(reply.seed), "seed"),
    ),
    game.hasTree ? instantiationTree({ ...request, seed: reply.seed }, wasOpen) : "",
  );
}

const fact = (name, value, id) => html("div", { class: id }, html("dt", {}, name), html("dd", { id }, value));

const duration = (seconds) => (seconds < 1 ? `${(seconds * 1000).toFixed(1)} ms` : `${seconds.toFixed(2)} s`);
