// The page: opens the right game, keeps it, and connects the controls to it.

import { showDecision } from "./decision.js";
import { button, byId, html, isEnabled, setEnabled, setText } from "./dom.js";
import { GAMES } from "./games.js";
import { Match } from "./match.js";
import { clearNotice, showNotice } from "./notices.js";
import { Damaged, decode, encode, freshRecord, gameOf, hasStoredMoves, lastGame, SIDES, store, storedText } from "./records.js";
import { statusOf } from "./status.js";

let match;
let board;
/** A link never replaces a game that the visitor has begun: its game lives in the address bar instead. */
let isGuest = false;

function openAddress() {
  const link = location.hash.slice(1);
  if (link) openText(link, gameOf(link) ?? lastGame(), true);
  else openOwn(lastGame());
}

function openOwn(game) {
  openText(storedText(game) ?? encode(freshRecord(game)), game, false);
}

function openText(text, game, fromLink) {
  isGuest = fromLink && hasStoredMoves(game);
  const ownGame = isGuest ? ["Back to my game", () => openOwn(game)] : [];
  const startAfresh = (cause) => {
    const source = fromLink ? "This link" : "Your stored game";
    showNotice("origin", `${source} is damaged: ${cause}. Here is a fresh board.`, "warning", ...ownGame);
    open(freshRecord(game), () => {});
  };
  clearNotice("origin");
  if (isGuest) showNotice("origin", "This game came from a link. Your own is kept.", "info", ...ownGame);
  try {
    const record = decode(text);
    if (record.game !== game) throw new Damaged("it is of another game");
    open(record, startAfresh);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    startAfresh(error.message);
  }
}

function open(record, rejected) {
  match?.close();
  match = new Match(record, { changed: render, confirmed: keep, rejected });
  const { title, about, levels, sides, hasSquares, Board } = match.game;
  board = new Board((move) => match.play(move));
  byId("board").className = record.game;
  byId("board").replaceChildren(board.element);
  byId("about").textContent = about;
  byId("variant").hidden = !hasSquares;
  offer("level", levels.map((name, level) => [level, `${level} · ${name}`]));
  offer("side", SIDES.map((side) => [side, sides[side]]));
  for (const tab of byId("games").children) tab.setAttribute("aria-pressed", tab.value === record.game);
  document.title = `${title} · typelist`;
  match.change();
}

function keep(record) {
  const isStored = !isGuest && store(record);
  history.replaceState(null, "", isStored ? location.pathname + location.search : `#${encode(record)}`);
  clearNotice("share");
}

/** Radio buttons for one of the record's settings. */
function offer(setting, choices) {
  const labels = choices.map(([value, label]) => {
    const input = html("input", { type: "radio", name: setting, value });
    input.addEventListener("change", () => match.change({ [setting]: value }));
    return html("label", {}, input, html("span", {}, label));
  });
  byId(setting).replaceChildren(...labels);
}

function render() {
  const { view, record, trouble } = match;
  const { mood, headline, detail } = statusOf(match);
  byId("lamp").dataset.mood = mood;
  setText(byId("status"), headline);
  setText(byId("detail"), detail);
  byId("board").setAttribute("aria-busy", match.awaiting !== null);
  if (view) board.show(view, match.takesMoves ? view.legal : [], match.hint?.reply);
  showDecision(byId("decision"), match.decision, match.game);

  setEnabled(byId("undo"), match.canUndo);
  setEnabled(byId("hint"), match.isPlayersTurn && !match.awaiting);
  setEnabled(byId("autoplay"), view !== null);
  byId("autoplay").setAttribute("aria-pressed", match.autoplay);
  if (match.awaiting !== "replay" || !view) showSettings(record);

  if (trouble) showNotice("trouble", trouble.message, "warning", trouble.retry && "Try now", () => match.trouble?.retry());
  else clearNotice("trouble");
}

function showSettings(record) {
  for (const input of document.querySelectorAll("input[type=radio]")) {
    input.checked = input.value === String(record[input.name]);
  }
  byId("squares").checked = record.squares;
}

async function share() {
  const link = new URL(`#${encode(match.record)}`, location.href).href;
  const field = html("input", { readonly: "", value: link, "aria-label": "Link to this position" });
  let words = "Link copied:";
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    words = "Copy this link:"; // browsers keep the clipboard from plain HTTP, except on loopback
  }
  showNotice("share", html("span", { class: "link" }, words, field), "info");
  field.focus();
  field.select();
}

function restart() {
  if (!isGuest) clearNotice("origin");
  match.restart();
}

const ACTIONS = {
  new: restart,
  undo: () => match.undo(),
  hint: () => match.askForHint(),
  autoplay: () => match.toggleAutoplay(),
  share,
};

for (const [id, act] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => isEnabled(byId(id)) && act());
}
for (const [game, { title }] of Object.entries(GAMES)) {
  byId("games").append(button(title, () => openOwn(game), { value: game }));
}
byId("squares").addEventListener("change", ({ target }) => match.change({ squares: target.checked }));
addEventListener("hashchange", openAddress);
openAddress();
