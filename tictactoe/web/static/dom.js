// Making elements. Text is only ever added as text, never parsed as markup.

const SVG = "http://www.w3.org/2000/svg";

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child != null));
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

/** A picture that screen readers skip: whatever holds it has a label. */
export const drawing = (kind, viewBox, ...shapes) =>
  svg("svg", { class: kind, viewBox, "aria-hidden": true }, ...shapes);

export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

export const byId = (id) => document.getElementById(id);

/** Unlike `disabled`, this lets a control keep the keyboard's focus. */
export const setEnabled = (element, enabled) => element.setAttribute("aria-disabled", !enabled);

export const isEnabled = (element) => element.getAttribute("aria-disabled") !== "true";

/** `actions` has a function for each button, by its id. */
export function onPress(actions) {
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", () => isEnabled(byId(id)) && act());
}

/** A live region is read aloud whenever it is written, so write only what is new. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** For when the control that has the focus goes. Unlike a button, the status does nothing on a further Enter. */
export const focusStatus = () => byId("status").focus({ preventScroll: true });

const FOCUSABLE = ":is(button, input, summary):not([tabindex='-1'])";

/** Replace what an element holds. If the keyboard's focus was in there, it goes to the control in that place. */
export function replaceKeepingFocus(element, ...children) {
  const place = [...element.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  element.replaceChildren(...children);
  if (place < 0) return;
  const controls = [...element.querySelectorAll(FOCUSABLE)];
  if (controls.length) (controls[place] ?? controls.at(-1)).focus({ preventScroll: true });
  else focusStatus();
}
