// The page: draws the session's game, and connects the controls to it.

import { button, byId, html, onPress, replaceKeepingFocus, setEnabled, setText } from "./dom.js";
import { addGames, GAMES } from "./games/catalog.js";
import { clearNotice, shareLink, showNotice } from "./notices.js";
import { DecisionPanel } from "./panel/decision.js";
import { listGames, NEVER_ABORTED } from "./server/api.js";
import { withRetries } from "./server/retrying.js";
import { Session } from "./session.js";
import { statusOf } from "./status.js";
import { OtherGames } from "./storing/other_games.js";
import { SIDES } from "./storing/records.js";
import { onOtherTabs } from "./storing/storage.js";

const session = new Session({ opened, changed: render });
const panel = new DecisionPanel();
const otherGames = new OtherGames({ resume: (slot) => session.resume(slot), deleted: catchUp });
let board;
/** What "Try now" does. The notice stays in place while one attempt follows another. */
let retry;

function opened() {
  const { game, record } = session.match;
  board = game.makeBoard({ onPick: (move) => session.match?.play(move), onAim: render });
  byId("board").className = game.style;
  replaceKeepingFocus(byId("board"), board.element);
  byId("about").textContent = game.about;
  byId("variant").hidden = !game.hasSquares;
  const levels = game.levels.map(({ name, does }, level) => [level, `${level} · ${name}`, does]);
  offer("level", levels, (level) => session.match?.setLevel(level));
  offer("side", SIDES.map((side) => [side, game.sides[side]]), (side) => session.match?.setSide(side));
  for (const tab of byId("games").children) tab.setAttribute("aria-pressed", tab.value === record.game);
  document.title = `${game.title} · typelist`;
}

/** Radio buttons for one of the record's settings. */
function offer(setting, choices, choose) {
  const labels = choices.map(([value, label, title = ""]) => {
    const input = html("input", { type: "radio", name: setting, value, title });
    input.addEventListener("change", () => choose(value));
    return html("label", {}, input, html("span", {}, label));
  });
  replaceKeepingFocus(byId(setting), ...labels);
}

function render() {
  const { match } = session;
  byId("board").setAttribute("aria-busy", !match || match.awaiting !== null);
  if (!match) return;
  const { view, hint, waitingMove, takesMoves, trouble } = match;
  if (view) board.show(view, { enabled: takesMoves ? view.legal : [], hint: hint?.reply, waiting: waitingMove });
  const { mood, headline, detail } = statusOf(match, board.aimed);
  byId("lamp").dataset.mood = mood;
  setText(byId("status"), headline);
  setText(byId("detail"), detail);
  byId("confirm").hidden = board.aimed === null;
  showMistake(match.mistake);
  panel.show(match);

  setEnabled(byId("undo"), session.canUndo);
  setEnabled(byId("hint"), takesMoves && !match.awaiting);
  setEnabled(byId("autoplay"), view !== null);
  byId("autoplay").setAttribute("aria-pressed", match.autoplay);
  showSettings(match);
  otherGames.show(session.slot);
  showTrouble(trouble);
}

function showTrouble(trouble) {
  retry = trouble?.retry;
  if (trouble) showNotice("trouble", trouble.message, "trouble", { label: "Try now", act: () => retry() });
  else clearNotice("trouble");
}

function showMistake(message) {
  byId("mistake").hidden = !message;
  setText(byId("mistake"), message ?? "");
}

function showSettings({ nextSettings: settings, game }) {
  for (const input of document.querySelectorAll("input[type=radio]")) {
    input.checked = input.value === String(settings[input.name]);
  }
  setText(byId("level-does"), game.levels[settings.level].does);
  byId("squares").checked = settings.squares;
}

const ACTIONS = {
  confirm: () => session.match?.play(board.aimed),
  undo: () => session.match && session.undo(),
  hint: () => session.match?.askForHint(),
  autoplay: () => session.match && session.toggleAutoplay(),
  share: () => session.match && shareLink(`#${session.link}`, "Link to this position"),
  new: () => session.match && session.newGame(),
};

function catchUp() {
  session.catchUp();
  render();
}

function start(games) {
  addGames(games);
  for (const [game, { title }] of Object.entries(GAMES)) {
    byId("games").append(button(title, () => session.switchTo(game), { value: game }));
  }
  onPress(ACTIONS);
  byId("squares").addEventListener("change", ({ target }) => session.match?.setSquares(target.checked));
  addEventListener("hashchange", () => session.openAddress());
  addEventListener("beforeunload", (event) => session.hasGamesAtRisk && event.preventDefault());
  onOtherTabs(catchUp);
  session.openAddress();
}

function showFailure({ message }) {
  setText(byId("status"), "The game could not be loaded.");
  setText(byId("detail"), "");
  showMistake(message);
}

withRetries(listGames, { signal: NEVER_ABORTED, report: showTrouble }).then(start, showFailure);
