// A grid of buttons for mouse, touch and keyboard. Every board is one, and so is Quarto's stash.

import { drawing, html, isEnabled, setEnabled, svg } from "../dom.js";

/** On cells smaller than a fingertip, a first tap only aims. */
const FINGERTIP_PX = 30;
/** What a screen reader says for each class that a cell can have. */
const MARK_NAMES = { last: "last move", hint: "hint", waiting: "waiting", winning: "winning line" };

export class Grid {
  #buttons = [];
  #contents = [];
  #places;
  #overlay;
  #aimed = null;
  #pointer = "";

  /**
   * `lengths` has the number of cells in each row. `onPick(index)` is called for a cell that is played,
   * `onAim()` for one that is only aimed at, and `onHover(index)` as the mouse enters a cell or, with null, leaves.
   */
  constructor(label, lengths, { onPick, onAim, onHover }) {
    this.#places = placesOf(lengths);
    const grid = html("div", { role: "grid", "aria-label": label });
    for (const length of lengths) {
      const buttons = Array.from({ length }, () => html("button", { type: "button", tabindex: -1 }));
      grid.append(html("div", { role: "row" }, ...buttons.map((cell) => html("div", { role: "gridcell" }, cell))));
      this.#buttons.push(...buttons);
    }
    this.#buttons.forEach((cell, index) => {
      setEnabled(cell, false);
      cell.addEventListener("click", () => this.#click(index, onPick, onAim));
      cell.addEventListener("focus", () => this.#makeTabStop(cell));
      cell.addEventListener("keydown", (event) => this.#moveFocus(cell, event));
      cell.addEventListener("mouseenter", () => onHover?.(index));
    });
    grid.addEventListener("pointerdown", (event) => (this.#pointer = event.pointerType));
    grid.addEventListener("mouseleave", () => onHover?.(null));
    const [columns, rows] = [Math.max(0, ...lengths), lengths.length];
    const centre = this.#places.findIndex(({ row, column }) => row === rows >> 1 && column === columns >> 1);
    this.#makeTabStop(this.#buttons[centre] ?? this.#buttons[0]);
    this.#overlay = drawing("overlay", `0 0 ${columns} ${rows}`);
    this.element = html("div", { class: "grid" }, grid, this.#overlay);
  }

  /**
   * `draw(content)` pictures a cell's content, and `label(content, index)` names it.
   * `enabled`, `last`, `hint` and `waiting` are each a cell's index, a list of them, or nothing.
   */
  show({ contents, draw, label, enabled, last, hint, waiting, lines = [] }) {
    const setOf = (indices) => new Set([indices ?? []].flat());
    const pickable = setOf(enabled);
    const marked = { last: setOf(last), hint: setOf(hint), waiting: setOf(waiting), winning: setOf(lines.flat()) };
    this.#buttons.forEach((cell, index) => {
      const content = contents[index];
      if (content !== this.#contents[index]) cell.replaceChildren(content === null ? "" : draw(content));
      for (const [mark, indices] of Object.entries(marked)) cell.classList.toggle(mark, indices.has(index));
      const notes = Object.keys(marked).flatMap((mark) => (marked[mark].has(index) ? [MARK_NAMES[mark]] : []));
      cell.setAttribute("aria-label", [label(content, index), ...notes].join(", "));
      setEnabled(cell, pickable.has(index));
    });
    this.#contents = contents;
    if (!pickable.has(this.#aimed)) this.#aim(null);
  }

  /** Give a CSS class to these cells, and to no others. */
  setClass(name, indices) {
    this.#buttons.forEach((cell, index) => cell.classList.toggle(name, indices.includes(index)));
  }

  /** Draw a stroke through each straight line, from end to end. */
  strike(lines) {
    const centre = ({ row, column }) => `${column + 0.5} ${row + 0.5}`;
    const placed = lines.map((cells) => this.#places.filter((_, index) => cells.includes(index)));
    const strokes = placed.filter(isStraight).map((places) => `M${centre(places[0])}L${centre(places.at(-1))}`);
    const drawn = [...this.#overlay.children].map((path) => path.getAttribute("d"));
    if (String(strokes) === String(drawn)) return; // or each would be animated again
    this.#overlay.replaceChildren(...strokes.map((d) => svg("path", { d, pathLength: 1 })));
  }

  /** The cell that a second tap will play, or null. */
  get aimed() {
    return this.#aimed;
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  focusFirstEnabled() {
    this.#buttons.find(isEnabled)?.focus({ preventScroll: true });
  }

  #click(index, onPick, onAim) {
    const cell = this.#buttons[index];
    const needsAim = this.#pointer === "touch" && cell.offsetWidth < FINGERTIP_PX && this.#aimed !== index;
    this.#pointer = "";
    if (!isEnabled(cell)) return;
    this.#aim(needsAim ? index : null);
    if (needsAim) onAim();
    else onPick(index);
  }

  #aim(index) {
    this.#buttons[this.#aimed]?.classList.remove("aimed");
    this.#buttons[index]?.classList.add("aimed");
    this.#aimed = index;
  }

  #makeTabStop(cell) {
    for (const other of this.#buttons) other.tabIndex = other === cell ? 0 : -1;
  }

  #moveFocus(cell, event) {
    // Rows are taken from the screen, since a phone shows two rows of Quarto's stash side by side.
    const rows = [...Map.groupBy(this.#buttons, (each) => each.getBoundingClientRect().top).values()];
    const y = rows.findIndex((row) => row.includes(cell));
    const x = rows[y].indexOf(cell);
    const nearestIn = (row) => row?.[x] ?? row?.at(-1);
    const targets = {
      ArrowLeft: rows[y][x - 1],
      ArrowRight: rows[y][x + 1],
      ArrowUp: nearestIn(rows[y - 1]),
      ArrowDown: nearestIn(rows[y + 1]),
      Home: (event.ctrlKey ? this.#buttons : rows[y])[0],
      End: (event.ctrlKey ? this.#buttons : rows[y]).at(-1),
    };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    targets[event.key]?.focus();
  }
}

/** The lengths of the rows of a square grid. */
export const square = (side) => Array(side).fill(side);

/** The `{ row, column }` of each cell, given the lengths of the rows. */
export const placesOf = (lengths) =>
  lengths.flatMap((length, row) => Array.from({ length }, (_, column) => ({ row, column })));

function isStraight([first, ...others]) {
  const steps = others.map(({ row, column }) => [row - first.row, column - first.column]);
  return steps.length > 0 && steps.every(([down, across]) => down * steps[0][1] === across * steps[0][0]);
}

/** A grid with names along its top and its left side. */
export function withRulers(grid, columnNames, rowNames) {
  const ruler = (kind, names) =>
    html("div", { class: `ruler ${kind}`, "aria-hidden": true }, ...names.map((name) => html("span", {}, name)));
  return html("div", { class: "ruled" }, ruler("across", columnNames), ruler("down", rowNames), grid.element);
}

/** a to z, then aa, ab and so on. */
export const columnName = (index) =>
  (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) + "abcdefghijklmnopqrstuvwxyz"[index % 26];

export const letters = (count) => Array.from({ length: count }, (_, index) => columnName(index));

export const numbers = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
