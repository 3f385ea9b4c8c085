// Stepping through the page of a trace, with the debugger's movements. The data has an entry for each row.
const all = (selector) => [...document.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const { rows, listings } = JSON.parse(one("#data").textContent);

// The tree

const rowOf = new Map(all(".row").map((line, index) => [line, Object.assign(rows[index], { line })]));
for (const row of rows) {
  const around = (row.line.matches("summary") ? row.line.parentElement : row.line).parentElement;
  row.parent = rowOf.get(around.matches("details") ? around.firstElementChild : null);
  row.depth = row.parent ? row.parent.depth + 1 : 0;
  row.children = [];
  row.parent?.children.push(row);
}

// A stop is in a frame: at its "entry", at one of its rows ("step"), or at its "end".
const stops = [];
(function addStops(frame) {
  frame.entry = stops.push({ kind: "entry", frame, row: frame }) - 1;
  for (const row of frame.children) {
    row.step = stops.push({ kind: "step", frame, row }) - 1;
    if (row.is_open || row.children.length) addStops(row);
  }
  stops.push({ kind: "end", frame, row: frame });
})(rows[0]);

let position = 0;
let levelsUp = 0;

// The selected frame, and the row that it has come to.
function selected() {
  let { frame, row } = stops[position];
  for (let level = 0; level < levelsUp; level++) [frame, row] = [frame.parent, frame];
  return { frame, row };
}

// Movements

const hasFailed = (row) => row.result === null;
const isFatal = (row) => !row || (hasFailed(row) && isFatal(row.parent)); // no is_valid has caught it
const isFailure = ({ kind, row }) =>
  isFatal(row) && !row.children.some(hasFailed) && kind === (row.entry === undefined ? "step" : "end");
const isFound = ({ kind, row }) =>
  row.line.matches(".found") && kind === (row.entry === undefined ? "step" : "entry");

const ENDS_AT = {
  s: () => true,
  n: (stop, frame) => stop.frame.depth <= frame.depth,
  r: (stop, frame) => stop.frame.depth <= frame.depth && stop.kind !== "step",
  c: (stop) => isFound(stop) || isFailure(stop),
};

function press(key, isReverse) {
  if (key === "u" || key === "d") {
    levelsUp = Math.max(0, Math.min(levelsUp + (key === "u" ? 1 : -1), stops[position].frame.depth));
    return show();
  }
  const { frame } = selected();
  const direction = isReverse ? -1 : 1;
  let next = position;
  while (stops[next + direction]) {
    next += direction;
    if (ENDS_AT[key](stops[next], frame)) break;
  }
  goTo(next);
}

function goTo(index) {
  [position, levelsUp] = [index, 0];
  show();
}

// The current frame. Text goes in as text nodes only.

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function source(tokens, span) {
  const parts = [element("span", ""), element("mark", ""), element("span", "")];
  const [start, end] = span ?? [Infinity, Infinity];
  let offset = 0;
  for (const [role, text] of tokens) {
    const characters = [...text]; // Python counts code points
    const cuts = [0, Math.max(start - offset, 0), Math.max(end - offset, 0), Infinity];
    parts.forEach((part, index) => {
      const piece = characters.slice(cuts[index], cuts[index + 1]).join("");
      if (piece) part.append(element("span", role, piece));
    });
    offset += characters.length;
  }
  return Object.assign(element("pre", "", ...parts.filter((part) => part.firstChild)), { id: "source" });
}

const binding = (name, text, picture) =>
  element("div", "", element("span", "local", name), ` = ${text}`, element("pre", "", picture ?? ""));
const verdict = ([text, style]) => element("div", style, text);
const section = (title, parts) => (parts.length ? [element("h3", "", title), ...parts] : []);

function show() {
  const { frame, row } = selected();
  const kind = levelsUp ? "step" : stops[position].kind;
  const passed = { entry: 0, step: frame.children.indexOf(row) + (levelsUp || row.title ? 0 : 1), end: Infinity };
  const named = (child) => (child.local ? [[child.local, child.result, child.picture]] : (child.bound ?? []));
  const locals = frame.children.slice(0, passed[kind]).flatMap(named);
  const event = {
    entry: "entered",
    step: row.title ? `call ${row.title}` : row.line.textContent,
    end: hasFailed(frame) ? "failed" : `returns ${frame.result}`,
  }[kind];
  const listing = listings[frame.listing];
  one("aside").replaceChildren(
    element("h2", "name", frame.title),
    element("p", "omitted", frame.place ?? ""),
    Object.assign(element("p", "", `\u2192 ${event}`), { role: "status" }),
    element("pre", "", (kind === "end" && frame.picture) || ""),
    ...section("Source", listing ? [source(listing, kind === "step" ? row.span : null)] : []),
    ...section("Variables", [
      ...frame.pictures.map((picture) => element("pre", "", picture)),
      ...[...frame.variables, ...locals].map((variable) => binding(...variable)),
    ]),
    ...section("Cases", frame.cases.map(verdict)),
  );
  one(".here")?.classList.remove("here");
  row.line.classList.add("here");
  reveal(row);
}

// Folding and searching

function reveal(row) {
  for (let above = row.parent; above; above = above.parent) above.line.parentElement.open = true;
}

const scrollTo = (row, block) => row?.line.scrollIntoView({ block, inline: "nearest" });
const fold = (isOpen) => all("details").forEach((details) => (details.open = isOpen));

function search(text) {
  const found = rows.filter(({ line }) => line.classList.toggle("found", text !== "" && line.textContent.includes(text)));
  found.forEach(reveal);
  scrollTo(found[0], "center");
  one("output").value = text && `${found.length} found`;
}

function move(key, hasShift) {
  press(key, hasShift !== one("#reverse").checked);
  scrollTo(selected().row, "nearest");
}

one("#expand").onclick = () => fold(true);
one("#collapse").onclick = () => fold(false);
one("#search").oninput = (event) => search(event.target.value);
one("#search").onkeydown = (event) => event.key === "Enter" && event.target.blur();
all("[data-key]").forEach((button) => (button.onclick = (event) => move(button.dataset.key, event.shiftKey)));
one("main").onclick = (event) => {
  const row = rowOf.get(event.target.closest(".row"));
  if (row) goTo(row.entry ?? row.step);
};
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const isForOthers = event.ctrlKey || event.metaKey || event.altKey || event.target === one("#search");
  if (!isForOthers && all("[data-key]").some((button) => button.dataset.key === key)) move(key, event.shiftKey);
};
one("nav").hidden = one("aside").hidden = false;
show();
