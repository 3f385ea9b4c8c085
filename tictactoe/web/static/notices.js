// Messages above the game: at most one on each topic.

import { button, byId, html } from "./dom.js";

const shown = new Map();

/** `kind` is "info" or "warning". With a `label`, the notice has a button that calls `act`. */
export function showNotice(topic, message, kind, label, act) {
  if (shown.get(topic)?.message === message) return;
  clearNotice(topic);
  const action = label ? button(label, act) : null;
  const dismiss = button("×", () => element.remove(), { class: "dismiss", "aria-label": "Dismiss" });
  const element = html("div", { class: `notice ${kind}`, id: `${topic}-notice` }, html("p", {}, message), action, dismiss);
  byId("notices").append(element);
  shown.set(topic, { message, element });
}

export function clearNotice(topic) {
  shown.get(topic)?.element.remove();
  shown.delete(topic);
}
