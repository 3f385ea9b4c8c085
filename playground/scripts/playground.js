// The playground's page: which program is in the editor, sharing it, and playing it if it is a game.

import { byId, html, onPress, setEnabled } from "../../tictactoe/web/static/dom.js";
import { clearNotice, shareLink, showNotice } from "../../tictactoe/web/static/notices.js";
import { allTabs, onOtherTabs, thisTab } from "../../tictactoe/web/static/storing/storage.js";
import { allDrafts, Draft } from "./drafts.js";
import { decodeLink, DEFAULT_FILE, encodeLink } from "./links.js";
import { loadCatalog, showStatus, Workbench } from "./workbench.js";

const LAST_DRAFT = "typelist:last-draft";
const BLANK = { file: DEFAULT_FILE, source: "from typelist import *\n\n" };
const TITLE_WIDTH = 36;
const FOR_A_CHECKER = /\b(mypy|reveal_type|assert_type|type: ignore)\b/;

const { examples, help } = await loadCatalog();
const workbench = new Workbench(help, { onEdit: save, onRun: run, onStop: closeGame });
/** Null while the editor holds an example or a link's program. The first edit makes a new draft of those. */
let draft = null;
/** The value of its entry in the list of programs: a draft's key, an example's file, "link" or "unsaved". */
let chosen = "";

function open(program, entry, address = "") {
  closeGame();
  for (const topic of ["link", "share", "tabs"]) clearNotice(topic);
  chosen = entry;
  workbench.open(program);
  showAddress(address);
  showStatus("", "Ready", "Press Run, or Ctrl+Enter.");
  listPrograms();
}

function openDraft(stored) {
  draft = stored;
  open(draft.read(), draft.key);
  remember();
}

/** Only the site's own examples run unasked. A draft may have begun as a stranger's program. */
function openExample(example, address = `#example=${example.file}`) {
  draft = null;
  open(example, example.file, address);
  run();
}

function openLatest() {
  const keys = allDrafts().map(({ key }) => key);
  const latest = [thisTab.get(LAST_DRAFT), allTabs.get(LAST_DRAFT), ...keys].find((key) => keys.includes(key));
  if (latest) openDraft(new Draft(latest));
  else openExample(examples[0], "");
}

async function openAddress() {
  const address = location.hash;
  if (!address) return openLatest();
  const fields = new URLSearchParams(address.slice(1));
  const example = examples.find(({ file }) => file === fields.get("example"));
  if (example) return openExample(example);
  try {
    const program = await decodeLink(fields);
    if (location.hash !== address) return;
    draft = null;
    open(program, "link", address);
    if (Number(fields.get("line"))) workbench.editor.goTo(Math.trunc(fields.get("line")));
    showStatus("", "From a link", "It runs when you press Run. Your drafts are kept.");
  } catch (error) {
    openLatest();
    showNotice("link", `This link cannot be opened: ${error.message}.`, "warning");
  }
}

const showAddress = (address) => history.replaceState(null, "", location.pathname + location.search + address);

function remember() {
  for (const area of [thisTab, allTabs]) area.set(LAST_DRAFT, draft.key);
}

function save() {
  const isNew = !draft;
  draft ??= new Draft();
  draft.write(workbench.program);
  chosen = draft.key;
  for (const topic of ["link", "share"]) clearNotice(topic);
  remember();
  listPrograms();
  if (isNew) showAddress("");
}

function catchUp() {
  if (draft?.isStale && draft.program) workbench.editor.replace(draft.read().source, { isFromOtherTab: true });
  if (draft && !draft.program) {
    draft = null;
    chosen = "unsaved";
    showNotice("link", "This draft was deleted in another tab. Edit it to keep it.", "warning");
  }
  listPrograms();
}

/** A draft is known by its first line that is no import. */
function titleOf({ source, time }) {
  const lines = source.split("\n", 50).map((line) => line.replace(/^[#"'\s]+|["']+$/g, ""));
  const line = lines.find((each) => each && !/^(from|import) /.test(each)) ?? "Empty";
  const when = new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  return `${line.slice(0, TITLE_WIDTH)} (${when})`;
}

function listPrograms() {
  const option = (value, title) => html("option", { value }, title);
  const group = (label, options) => (options.length ? [html("optgroup", { label }, ...options)] : []);
  const unlisted = { link: "The link’s program", unsaved: "Not saved yet" }[chosen];
  byId("programs").replaceChildren(
    ...(unlisted ? [option(chosen, unlisted)] : []),
    ...group("Your drafts", allDrafts().map(({ key, program }) => option(key, titleOf(program)))),
    ...group("Examples", examples.map(({ file, title }) => option(file, title))),
  );
  byId("programs").value = chosen;
  setEnabled(byId("delete"), draft !== null);
}

function choose({ target: { value } }) {
  const example = examples.find(({ file }) => file === value);
  if (example) openExample(example);
  else if (new Draft(value).program) openDraft(new Draft(value));
}

async function run() {
  closeGame();
  const { program } = workbench;
  const outcome = await workbench.run("Running…", "run");
  if (!outcome) return;
  const [error] = outcome.errors;
  if (outcome.isGame) openGame(program, await workbench.runner.load());
  if (error) showStatus("failed", `Error on line ${error.line}`, String(error.text).split("\n")[0]);
  else showStatus("yours", "Done", adviceOn(program, outcome));
}

function adviceOn({ source }, { isGame }) {
  if (isGame) return "This is a game. Change its rules, and press Run to play by the new ones.";
  if (FOR_A_CHECKER.test(source)) return "Python ran it, but no checker did: mypy needs native code, so it does not run here.";
  return byId("results").hasChildNodes() ? "" : "Put an expression on a line of its own to see its value.";
}

/** The games' own page, in a frame. Its moves are stored under a name that changes with the rules. */
function openGame({ file, source }, runtime) {
  const hash = [...source].reduce((sum, character) => (Math.imul(sum, 31) + character.codePointAt(0)) >>> 0, 0);
  const frame = html("iframe", { title: "The game", src: "games.html" });
  frame.editedGame = { name: `editor_${draft ? "draft" : chosen.replace(/\W/g, "_")}_${hash}`, file, source, runtime };
  byId("game").replaceChildren(frame);
  workbench.hasGameToStop = true;
}

/** Its workers end with it. */
function closeGame() {
  byId("game").replaceChildren();
  workbench.hasGameToStop = false;
}

async function share() {
  try {
    await shareLink(await encodeLink(workbench.program), "Link to this program");
  } catch (error) {
    showNotice("share", `No link can be made: ${error.message}. Download it instead.`, "warning");
  }
}

onPress({
  share,
  new() {
    draft = null;
    open(BLANK, "unsaved");
    workbench.editor.showEnd();
    workbench.editor.focus();
  },
  delete() {
    if (!confirm("Delete this draft for good?")) return;
    draft.delete();
    openLatest();
  },
});
byId("programs").addEventListener("change", choose);
addEventListener("hashchange", openAddress);
onOtherTabs(catchUp);
openAddress();
