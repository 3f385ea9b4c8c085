// The exercises' page. The course and its checks are those of `python -m typelist learn`.

import { button, byId, html, onPress, setEnabled, setText } from "../../tictactoe/web/static/dom.js";
import { clearNotice } from "../../tictactoe/web/static/notices.js";
import { allTabs, onOtherTabs } from "../../tictactoe/web/static/storing/storage.js";
import { Draft, warnOfRefusedWork } from "./drafts.js";
import { loadCatalog, showStatus, Workbench } from "./workbench.js";

const answerKey = ({ name }) => `typelist:answer.${name}`;
const solvedKey = ({ name }) => `typelist:solved.${name}`;
const isSolved = (each) => allTabs.get(solvedKey(each)) !== null;

const { exercises, help } = await loadCatalog();
const workbench = new Workbench(help, { onEdit: () => answer.write(workbench.program), onRun: check });
let exercise;
/** Where the learner's text of that exercise is stored. */
let answer;

const neighbour = (step) => exercises[exercises.indexOf(exercise) + step];

function open(next) {
  exercise = next;
  answer = new Draft(answerKey(exercise));
  workbench.open({ file: exercise.file, source: answer.read()?.source ?? exercise.start });
  history.replaceState(null, "", `#${exercise.name}`);
  clearNotice("tabs");
  for (const id of ["verdict", "advice"]) byId(id).replaceChildren();
  setText(byId("title"), exercise.title);
  byId("statement").replaceChildren(...exercise.statement.split("\n\n").map(paragraph));
  workbench.editor.showEnd();
  if (isSolved(exercise)) showStatus("yours", "Solved earlier");
  else showStatus("", "Ready", "Write your answer, and press Check.");
  showProgress();
}

/** An indented paragraph is code, and so are words in backticks. */
function paragraph(text) {
  if (text.startsWith("    ")) return html("pre", {}, text.replace(/^ {4}/gm, ""));
  return html("p", {}, ...text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part)));
}

function openAddress() {
  const named = exercises.find(({ name }) => `#${name}` === location.hash);
  open(named ?? exercises.find((each) => !isSolved(each)) ?? exercises[0]);
}

function showProgress() {
  const option = (each) =>
    html("option", { value: each.name }, `${exercises.indexOf(each) + 1}. ${each.title}${isSolved(each) ? " ✓" : ""}`);
  const chapters = [...Map.groupBy(exercises, ({ chapter }) => chapter)];
  byId("exercises").replaceChildren(...chapters.map(([label, all]) => html("optgroup", { label }, ...all.map(option))));
  byId("exercises").value = exercise.name;
  const solved = exercises.filter(isSolved).length;
  byId("course").value = solved / exercises.length;
  setText(byId("solved"), `${solved} of ${exercises.length} solved`);
  setEnabled(byId("previous"), Boolean(neighbour(-1)));
  setEnabled(byId("next"), Boolean(neighbour(1)));
}

async function check() {
  const { program } = workbench;
  byId("verdict").replaceChildren();
  const outcome = await workbench.run("Checking…", "check");
  if (!outcome) return;
  if (outcome.result.is_solved) showSuccess();
  else showFailure(outcome.result, program);
}

function showSuccess() {
  allTabs.set(solvedKey(exercise), "1");
  warnOfRefusedWork();
  showProgress();
  const later = exercises.slice(exercises.indexOf(exercise));
  const next = [...later, ...exercises].find((each) => !isSolved(each));
  showStatus("yours", "Solved", next ? "It passes every check." : "That is the whole course. Well done!");
  const goOn = () => {
    open(next);
    workbench.editor.focus();
  };
  if (next) byId("verdict").append(html("div", { class: "actions" }, button("Next exercise", goOn, { class: "primary" })));
}

function showFailure(feedback, program) {
  const { call, error, line } = feedback;
  const labels = ["call", "expected", "got", "error"].filter((label) => feedback[label]);
  showStatus("failed", "Not yet", error ? `It gives an error${line ? ` on line ${line}` : ""}.` : "A check gets the wrong result.");
  byId("verdict").append(html("dl", {}, ...labels.flatMap((label) => [html("dt", {}, label), html("dd", {}, String(feedback[label]))])));
  if (line && workbench.editor.text === program.source) workbench.editor.annotate({ line, kind: "error", text: error });
  const trace = () => workbench.trace("trace_check", { ...program, call });
  if (call) byId("verdict").append(html("div", { class: "actions" }, button("Step through this call", trace)));
}

/** The solution is shown beside the learner's text, never in its place. */
const advise = (title, content) => byId("advice").replaceChildren(html("h2", {}, title), content);

function catchUp() {
  if (answer.isStale && answer.program) workbench.editor.replace(answer.read().source, { isFromOtherTab: true });
  showProgress();
}

onPress({
  previous: () => open(neighbour(-1)),
  next: () => open(neighbour(1)),
  hint: () => advise("Hint", paragraph(exercise.hint)),
  solution: () => advise("A solution", html("pre", {}, exercise.answer)),
  restart: () => confirm("Replace your text with the exercise as it was given?") && workbench.editor.replace(exercise.start),
});
byId("exercises").addEventListener("change", ({ target }) => open(exercises.find(({ name }) => name === target.value)));
addEventListener("hashchange", openAddress);
openAddress();
onOtherTabs(catchUp);
