// A grid of buttons for mouse, touch and keyboard. Every board is one, and so is Quarto's stash.

import { drawing, html, isEnabled, setEnabled, svg } from "./dom.js";

/** On cells smaller than a fingertip, a first tap only aims. */
const FINGERTIP_PX = 30;

export class Grid {
  #buttons = [];
  #contents = [];
  #columns;
  #overlay;
  #aimed = null;
  #pointer = "";

  constructor(label, columns, rows, onPick) {
    this.#columns = columns;
    const grid = html("div", { role: "grid", "aria-label": label });
    for (let row = 0; row < rows; row++) {
      const buttons = Array.from({ length: columns }, () => html("button", { type: "button", tabindex: -1 }));
      grid.append(html("div", { role: "row" }, ...buttons.map((cell) => html("div", { role: "gridcell" }, cell))));
      this.#buttons.push(...buttons);
    }
    this.#buttons.forEach((cell, index) => {
      cell.addEventListener("click", () => this.#click(index, onPick));
      cell.addEventListener("focus", () => this.#makeTabStop(cell));
      cell.addEventListener("keydown", (event) => this.#moveFocus(index, event));
    });
    grid.addEventListener("pointerdown", (event) => (this.#pointer = event.pointerType));
    this.#makeTabStop(this.#buttons[Math.floor(rows / 2) * columns + Math.floor(columns / 2)]);
    this.#overlay = drawing("overlay", `0 0 ${columns} ${rows}`);
    this.element = html("div", { class: "grid" }, grid, this.#overlay);
  }

  /** `draw(content)` pictures a cell's content, `label(content, index)` names it; the rest are indices. */
  show({ contents, draw, label, enabled, last, hints = [], line = [] }) {
    const pickable = new Set(enabled);
    this.#buttons.forEach((cell, index) => {
      const content = contents[index];
      if (content !== this.#contents[index]) cell.replaceChildren(content === null ? "" : draw(content));
      const marks = { last: index === last, hint: hints.includes(index), winning: line.includes(index) };
      for (const [mark, isSet] of Object.entries(marks)) cell.classList.toggle(mark, isSet);
      const notes = [marks.last && "last move", marks.hint && "hint", marks.winning && "winning line"];
      cell.setAttribute("aria-label", [label(content, index), ...notes.filter(Boolean)].join(", "));
      setEnabled(cell, pickable.has(index));
    });
    this.#contents = contents;
    if (!pickable.has(this.#aimed)) this.#aim(null);
  }

  /** Draw a stroke from the first of these cells to the last. */
  strike(cells) {
    if (!cells.length) return this.#overlay.replaceChildren();
    const centre = (index) => `${(index % this.#columns) + 0.5} ${Math.floor(index / this.#columns) + 0.5}`;
    const d = `M${centre(Math.min(...cells))}L${centre(Math.max(...cells))}`;
    if (this.#overlay.firstChild?.getAttribute("d") === d) return;
    this.#overlay.replaceChildren(svg("path", { d, pathLength: 1 }));
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  focusFirstEnabled() {
    this.#buttons.find(isEnabled)?.focus({ preventScroll: true });
  }

  #click(index, onPick) {
    const cell = this.#buttons[index];
    const needsAim = this.#pointer === "touch" && cell.offsetWidth < FINGERTIP_PX && this.#aimed !== index;
    this.#pointer = "";
    if (!isEnabled(cell)) return;
    this.#aim(needsAim ? index : null);
    if (!needsAim) onPick(index);
  }

  #aim(index) {
    this.#buttons[this.#aimed]?.classList.remove("aimed");
    this.#buttons[index]?.classList.add("aimed");
    this.#aimed = index;
  }

  #makeTabStop(cell) {
    for (const other of this.#buttons) other.tabIndex = other === cell ? 0 : -1;
  }

  #moveFocus(index, event) {
    const columns = this.#columns;
    const rowStart = index - (index % columns);
    const rowEnd = rowStart + columns - 1;
    const target = {
      ArrowLeft: Math.max(index - 1, rowStart),
      ArrowRight: Math.min(index + 1, rowEnd),
      ArrowUp: index - columns,
      ArrowDown: index + columns,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? this.#buttons.length - 1 : rowEnd,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#buttons[target]?.focus();
  }
}

/** A grid with names along its top and its left side. */
export function withRulers(grid, columnNames, rowNames) {
  const ruler = (kind, names) =>
    html("div", { class: `ruler ${kind}`, "aria-hidden": true }, ...names.map((name) => html("span", {}, name)));
  return html("div", { class: "ruled" }, ruler("across", columnNames), ruler("down", rowNames), grid.element);
}

export const letters = (count) => [..."abcdefghijklmnopqrstuvwxyz".slice(0, count)];

export const numbers = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
