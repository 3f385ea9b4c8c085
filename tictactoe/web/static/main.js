// The page: draws the session's game, and connects the controls to it.

import { DecisionPanel } from "./decision.js";
import { button, byId, html, isEnabled, replaceKeepingFocus, setEnabled, setText } from "./dom.js";
import { GAMES } from "./games.js";
import { showKeptGames } from "./kept.js";
import { clearNotice, showNotice } from "./notices.js";
import { SIDES } from "./records.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";

const session = new Session({ opened, changed: render });
const panel = new DecisionPanel();
let board;

function opened() {
  const { game, record } = session.match;
  board = game.makeBoard({ onPick: (move) => session.match?.play(move), onAim: render });
  byId("board").className = record.game;
  replaceKeepingFocus(byId("board"), board.element);
  byId("about").textContent = game.about;
  byId("variant").hidden = !game.hasSquares;
  offer("level", game.levels.map(({ name, does }, level) => [level, `${level} · ${name}`, does]));
  offer("side", SIDES.map((side) => [side, game.sides[side]]));
  for (const tab of byId("games").children) tab.setAttribute("aria-pressed", tab.value === record.game);
  document.title = `${game.title} · typelist`;
}

/** Radio buttons for one of the record's settings. */
function offer(setting, choices) {
  const labels = choices.map(([value, label, title = ""]) => {
    const input = html("input", { type: "radio", name: setting, value, title });
    input.addEventListener("change", () => session.match?.change({ [setting]: value }));
    return html("label", {}, input, html("span", {}, label));
  });
  replaceKeepingFocus(byId(setting), ...labels);
}

function render() {
  const { match } = session;
  byId("board").setAttribute("aria-busy", match?.awaiting !== null);
  if (!match) return;
  const { view, hint, waitingMove, takesMoves, trouble } = match;
  if (view) board.show(view, { enabled: takesMoves ? view.legal : [], hint: hint?.reply, waiting: waitingMove });
  const { mood, headline, detail } = statusOf(match, board.aimed);
  byId("lamp").dataset.mood = mood;
  setText(byId("status"), headline);
  setText(byId("detail"), detail);
  panel.show(match);

  setEnabled(byId("undo"), session.canUndo);
  setEnabled(byId("hint"), takesMoves && !match.awaiting);
  setEnabled(byId("autoplay"), view !== null);
  byId("autoplay").setAttribute("aria-pressed", match.autoplay);
  showSettings(match);
  showKeptGames(session.slot, (slot) => session.resume(slot));

  if (trouble) showNotice("trouble", trouble.message, "trouble", { label: "Try now", act: retry });
  else clearNotice("trouble");
}

const retry = () => session.match?.trouble?.retry();

function showSettings({ record, game }) {
  for (const input of document.querySelectorAll("input[type=radio]")) {
    input.checked = input.value === String(record[input.name]);
  }
  setText(byId("level-does"), game.levels[record.level].does);
  byId("squares").checked = record.squares;
}

async function share() {
  const link = new URL(`#${session.link}`, location.href).href;
  const field = html("input", { readonly: "", value: link, "aria-label": "Link to this position" });
  const show = (words) => showNotice("share", html("span", { class: "link" }, words, field), "info");
  try {
    await navigator.clipboard.writeText(link);
    show("Link copied:");
  } catch {
    show("Copy this link:"); // browsers keep the clipboard from plain HTTP, except on loopback
    field.focus();
    field.select();
  }
}

const ACTIONS = {
  undo: () => session.undo(),
  hint: () => session.match.askForHint(),
  autoplay: () => session.toggleAutoplay(),
  share,
  new: () => session.newGame(),
};

for (const [id, act] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", () => session.match && isEnabled(byId(id)) && act());
}
for (const [game, { title }] of Object.entries(GAMES)) {
  byId("games").append(button(title, () => session.switchTo(game), { value: game }));
}
byId("squares").addEventListener("change", ({ target }) => session.match?.change({ squares: target.checked }));
addEventListener("hashchange", () => session.openAddress());
// A page that was in the background, or in the browser's history, may have had no storage events.
for (const event of ["storage", "pageshow", "visibilitychange"]) {
  addEventListener(event, () => {
    session.catchUp();
    render();
  });
}
session.openAddress();
