// The instantiation tree of a tic-tac-toe move. A branch is fetched when it is first opened.

import { post } from "./api.js";
import { code } from "./code.js";
import { html } from "./dom.js";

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
      const { calls } = await post("classic/trace", { ...request, path });
      list.replaceChildren(...calls.map((call, index) => item(call, request, [...path, index], calls.length === 1)));
      isFilled = true;
    } catch (error) {
      list.replaceChildren(html("li", { class: "aside" }, `${error.message} Close and open this to try again.`));
    }
  });
  return details;
}

function item({ call, result, specialization, from_memo, instantiations, has_calls }, request, path, isAlone) {
  const notes = [
    specialization && `by ${specialization}`,
    from_memo && "from the memo",
    instantiations > 1 && `${instantiations.toLocaleString("en")} instantiations`,
  ];
  const aside = html("span", { class: "aside" }, notes.filter(Boolean).join(", "));
  const line = [code(call), html("span", { class: "result" }, code(`= ${result}`), " ", aside)];
  if (!has_calls) return html("li", { class: "leaf" }, ...line);
  const details = branch(line, request, path);
  details.open = isAlone && path.length === 1;
  return html("li", {}, details);
}
