// The instantiation tree of a tic-tac-toe move. A branch is fetched when it is first opened.

import { post, Server } from "../server/api.js";
import { code } from "./code.js";
import { button, html } from "../dom.js";

const TIMEOUT_MS = 10_000;

export function instantiationTree(request, isOpen) {
  const tree = branch(["Instantiation tree"], request, []);
  tree.id = "tree";
  tree.append(html("p", { class: "aside" }, "A trace takes none of the evaluator’s short cuts, so it counts more."));
  tree.open = isOpen;
  return tree;
}

function branch(summary, request, path) {
  const list = html("ul");
  const details = html("details", {}, html("summary", {}, ...summary), list);
  let isFilled = false;
  details.addEventListener("toggle", async () => {
    if (!details.open || isFilled) return;
    list.replaceChildren(html("li", { class: "aside" }, "Tracing…"));
    try {
      const { calls } = await post("classic/trace", { ...request, path }, AbortSignal.timeout(TIMEOUT_MS));
      list.replaceChildren(...calls.map((call, index) => item(call, request, [...path, index], calls.length === 1)));
      isFilled = true;
    } catch {
      list.replaceChildren(html("li", { class: "aside" }, `${Server} gave no trace. Close and open this to try again.`));
    }
  });
  return details;
}

function item(facts, request, path, isAlone) {
  const { specialization, from_memo, instantiations, has_calls } = facts;
  const notes = [
    specialization && `by ${specialization}`,
    from_memo && "from the memo",
    instantiations > 1 && `${instantiations.toLocaleString("en")} instantiations`,
  ];
  const aside = html("span", { class: "aside" }, notes.filter(Boolean).join(", "));
  const [call, result] = [html("span", {}, code(facts.call)), html("span", {}, code(`= ${facts.result}`))];
  const line = [call, html("span", { class: "result" }, result, " ", aside)];
  const expander = `${facts.call}${facts.result}`.includes("...") ? expanderOf(facts, call, result) : null;
  if (!has_calls) return html("li", { class: "leaf" }, expander, ...line);
  const details = branch(line, request, path);
  details.open = isAlone && path.length === 1;
  return html("li", {}, expander, details);
}

/** A button that shows a call and its result with nothing cut, and cuts them again. */
function expanderOf(facts, call, result) {
  const toggle = () => {
    const isWhole = expander.ariaExpanded !== "true";
    expander.ariaExpanded = String(isWhole);
    expander.textContent = isWhole ? "Show less" : "Show all";
    call.replaceChildren(code(isWhole ? facts.whole_call : facts.call));
    result.replaceChildren(code(`= ${isWhole ? facts.whole_result : facts.result}`));
  };
  const expander = button("Show all", toggle, { class: "expander", "aria-expanded": false });
  return expander;
}
