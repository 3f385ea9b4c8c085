// A grid of buttons for mouse, touch and keyboard. Every board is one, and so is Quarto's stash.

import { drawing, html, isEnabled, setEnabled, svg } from "./dom.js";

/** On cells smaller than a fingertip, a first tap only aims. */
const FINGERTIP_PX = 30;
/** What a screen reader says for each class that a cell can have. */
const MARK_NAMES = { last: "last move", hint: "hint", waiting: "waiting", winning: "winning line" };

export class Grid {
  #buttons = [];
  #contents = [];
  #columns;
  #overlay;
  #aimed = null;
  #pointer = "";

  /** `onPick(index)` is called for a cell that is played, and `onAim()` for one that is only aimed at. */
  constructor(label, columns, rows, { onPick, onAim }) {
    this.#columns = columns;
    const grid = html("div", { role: "grid", "aria-label": label });
    for (let row = 0; row < rows; row++) {
      const buttons = Array.from({ length: columns }, () => html("button", { type: "button", tabindex: -1 }));
      grid.append(html("div", { role: "row" }, ...buttons.map((cell) => html("div", { role: "gridcell" }, cell))));
      this.#buttons.push(...buttons);
    }
    this.#buttons.forEach((cell, index) => {
      setEnabled(cell, false);
      cell.addEventListener("click", () => this.#click(index, onPick, onAim));
      cell.addEventListener("focus", () => this.#makeTabStop(cell));
      cell.addEventListener("keydown", (event) => this.#moveFocus(index, event));
    });
    grid.addEventListener("pointerdown", (event) => (this.#pointer = event.pointerType));
    this.#makeTabStop(this.#buttons[Math.floor(rows / 2) * columns + Math.floor(columns / 2)]);
    this.#overlay = drawing("overlay", `0 0 ${columns} ${rows}`);
    this.element = html("div", { class: "grid" }, grid, this.#overlay);
  }

  /** `draw(content)` pictures a cell's content, `label(content, index)` names it; the rest are indices. */
  show({ contents, draw, label, enabled, last, hint, waiting, lines = [] }) {
    const pickable = new Set(enabled);
    const winning = new Set(lines.flat());
    this.#buttons.forEach((cell, index) => {
      const content = contents[index];
      if (content !== this.#contents[index]) cell.replaceChildren(content === null ? "" : draw(content));
      const marks = { last: index === last, hint: index === hint, waiting: index === waiting, winning: winning.has(index) };
      for (const [mark, isSet] of Object.entries(marks)) cell.classList.toggle(mark, isSet);
      const notes = Object.keys(marks).flatMap((mark) => (marks[mark] ? [MARK_NAMES[mark]] : []));
      cell.setAttribute("aria-label", [label(content, index), ...notes].join(", "));
      setEnabled(cell, pickable.has(index));
    });
    this.#contents = contents;
    if (!pickable.has(this.#aimed)) this.#aim(null);
  }

  /** Draw a stroke through each line, from its first cell to its last. */
  strike(lines) {
    const centre = (index) => `${(index % this.#columns) + 0.5} ${Math.floor(index / this.#columns) + 0.5}`;
    const strokes = lines.map((cells) => `M${centre(Math.min(...cells))}L${centre(Math.max(...cells))}`);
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

  #moveFocus(index, event) {
    const top = (cell) => cell.getBoundingClientRect().top;
    // Counted on the screen, since a phone shows two rows of Quarto's stash side by side.
    const columns = this.#buttons.filter((cell) => top(cell) === top(this.#buttons[0])).length;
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
