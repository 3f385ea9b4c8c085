// Messages that lie over the page, so that they move nothing: at most one on each topic.
// A narrow window shows only the newest.

import { button, byId, focusStatus, html, replaceKeepingFocus } from "./dom.js";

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
  const element = shown.get(topic)?.element ?? byId("notices").appendChild(html("div"));
  const dismiss = button("×", () => clearNotice(topic), { class: "dismiss", "aria-label": "Dismiss" });
  const parts = [html("p", {}, message), action && button(action.label, action.act), kind !== "trouble" && dismiss];
  element.className = `notice ${kind}`;
  replaceKeepingFocus(element, ...parts.filter(Boolean));
  shown.set(topic, { message, element });
}

export function clearNotice(topic) {
  const element = shown.get(topic)?.element;
  if (element?.contains(document.activeElement)) {
    if (lastFocused?.checkVisibility()) lastFocused.focus({ preventScroll: true });
    else focusStatus();
  }
  element?.remove();
  shown.delete(topic);
}

/** The topics of `noticeWhile` whose cause is there. */
const lasting = new Set();

/** A warning that comes and goes with its cause. Once dismissed, it stays away until the cause returns. */
export function noticeWhile(hasCause, topic, message) {
  if (!hasCause) {
    lasting.delete(topic);
    clearNotice(topic);
  } else if (!lasting.has(topic)) {
    lasting.add(topic);
    showNotice(topic, message, "warning");
  }
}

/** Copy a link to this page with the `fragment`, and show it. `label` names it for a screen reader. */
export async function shareLink(fragment, label) {
  const link = new URL(fragment, location.href).href;
  // Browsers keep the clipboard from plain HTTP, except on loopback.
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  const field = html("input", { readonly: "", value: link, "aria-label": label });
  showNotice("share", html("span", { class: "link" }, isCopied ? "Link copied:" : "Copy this link:", field), "info");
  if (isCopied) return;
  field.focus();
  field.select();
}
