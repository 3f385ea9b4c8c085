// The key to a move's expression: what each argument means, and how the cells are numbered.

import { code } from "./code.js";
import { html } from "../dom.js";

export function keyTo(reply, game, isOpen) {
  const { template, parameters, side, note } = game.key(reply);
  const meanings = Object.entries(parameters);
  const key = html(
    "details",
    { id: "key" },
    html("summary", {}, "Key to the expression"),
    html("p", {}, code(`${template}[${meanings.map(([name]) => name).join(", ")}]`)),
    html("ul", {}, ...meanings.map(([name, meaning]) => html("li", {}, code(name), html("span", {}, meaning)))),
    side ? cellNumbers(side, game.cellName) : null,
    html("p", { class: "aside" }, note),
  );
  key.open = isOpen;
  return key;
}

function cellNumbers(side, cellName) {
  const indices = Array.from({ length: side }, (_, index) => index);
  const entry = (cell) => html("td", {}, code(String(cell)), " ", html("span", { class: "aside" }, cellName(cell)));
  const rows = indices.map((row) => html("tr", {}, ...indices.map((column) => entry(row * side + column))));
  return html("table", {}, html("caption", {}, "Cell numbers"), ...rows);
}
