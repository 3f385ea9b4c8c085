// Messages that lie over the page, so that they move nothing: at most one on each topic.
// A narrow window shows only the newest.

import { button, byId, html, replaceKeepingFocus } from "./dom.js";

const shown = new Map();

/** Where the keyboard's focus returns to, when the notice that has it goes. */
let lastFocused = null;
addEventListener("focusin", ({ target }) => {
  if (!byId("notices").contains(target)) lastFocused = target;
});

/**
 * `kind` is "info", "warning", or "trouble", which cannot be dismissed since its button is the way on.
 * An `action`, `{ label, act }`, gives the notice a button.
 */
export function showNotice(topic, message, kind, action) {
  if (shown.get(topic)?.message === message) return;
  const element = shown.get(topic)?.element ?? byId("notices").appendChild(html("div", { id: `${topic}-notice` }));
  const dismiss = button("×", () => clearNotice(topic), { class: "dismiss", "aria-label": "Dismiss" });
  const parts = [html("p", {}, message), action && button(action.label, action.act), kind !== "trouble" && dismiss];
  element.className = `notice ${kind}`;
  replaceKeepingFocus(element, ...parts.filter(Boolean));
  shown.set(topic, { message, element });
}

export function clearNotice(topic) {
  const element = shown.get(topic)?.element;
  if (element?.contains(document.activeElement)) {
    const isStillThere = lastFocused?.isConnected && lastFocused.checkVisibility();
    (isStillThere ? lastFocused : byId("undo")).focus({ preventScroll: true });
  }
  element?.remove();
  shown.delete(topic);
}
