// What the playground and the exercises share: the editor, running its program, the results, and the trace.

import { button, byId, html, onPress, setEnabled, setText } from "../../tictactoe/web/static/dom.js";
import { Editor } from "./editor/editor.js";
import { libraryNames } from "./editor/help.js";
import { Runner } from "./python/runner.js";
import { request } from "./python/runtime.js";

const MOST_RESULTS = 1000;
/** Added to a trace's page, whose frame keeps its keys from the dialog around it. */
const REPORT_ESCAPE = `<script>
  addEventListener("keydown", ({ key, target }) => {
    const clearsSearch = target.type === "search" && target.value;
    if (key === "Escape" && !clearsSearch) parent.postMessage(key, "*");
  });
</script>`;

export function showStatus(mood, headline, detail = "") {
  byId("lamp").dataset.mood = mood;
  setText(byId("status"), headline);
  setText(byId("detail"), detail);
}

const currentStatus = () => [byId("lamp").dataset.mood, byId("status").textContent, byId("detail").textContent];

/** The examples, the exercises and the help, as catalog.py wrote them. */
export async function loadCatalog() {
  try {
    return await (await request("catalog.json", { cache: "no-cache" })).json();
  } catch (error) {
    showStatus("failed", "The page could not be loaded", `The reason: ${error.message}. Reload to try again.`);
    throw error;
  }
}

export class Workbench {
  runner = new Runner((fraction, words) => {
    byId("progress").hidden = fraction === 1;
    byId("progress").value = fraction;
    setText(byId("loading"), fraction === 1 ? "" : words);
  });
  file = "";
  /** Ends the task in progress; null if there is none. */
  #task = null;
  #hasGameToStop = false;
  /** The status that a trace replaced, to show again once it is ready. */
  #statusBeforeTrace = null;
  /** The line of the statement that is running. */
  #line = null;

  constructor(help, { onEdit, onRun, onStop = () => {} }) {
    const extensions = libraryNames(new Map(Object.entries(help)), byId("help"));
    const onChange = () => document.body.classList.add("outdated");
    this.editor = new Editor(byId("editor"), { onChange, onEdit, onRun, extensions });
    onPress({
      run: onRun,
      stop: () => {
        this.#stop();
        onStop();
      },
      undo: () => this.editor.undo(),
      download: () => download(this.program),
      "close-trace": () => byId("trace").close(),
      retry: () => this.#load().then((isLoaded) => isLoaded && showStatus("", "Ready")),
    });
    const traceFrame = () => byId("trace").querySelector("iframe");
    byId("trace").addEventListener("close", () => traceFrame()?.remove());
    addEventListener("message", ({ source }) => source === traceFrame()?.contentWindow && byId("trace").close());
    this.#load();
  }

  get program() {
    return { file: this.file, source: this.editor.text };
  }

  /** While a game is open beside the editor, Stop stays enabled. */
  set hasGameToStop(isOpen) {
    this.#hasGameToStop = isOpen;
    this.#enableStop();
  }

  open({ file, source }) {
    this.clear();
    this.file = file;
    this.editor.open(source);
  }

  /** End the task in progress, and remove what it showed. */
  clear() {
    this.#endTask();
    this.editor.clearAnnotations();
    byId("results").replaceChildren();
    document.body.classList.remove("outdated");
  }

  #stop() {
    showStatus("over", "Stopped", this.#line ? `It was at line ${this.#line}.` : "");
    if (this.#line) this.editor.annotate({ line: this.#line, kind: "error", text: "stopped here" });
    this.#endTask();
  }

  #endTask() {
    this.#task?.abort();
    this.#task = this.#line = this.#statusBeforeTrace = null;
    this.#enableStop();
  }

  #enableStop() {
    setEnabled(byId("stop"), this.#task !== null || this.#hasGameToStop);
  }

  /** Whether Python is loaded. If not, the status says why. */
  async #load() {
    byId("retry").hidden = true;
    try {
      return Boolean(await this.runner.load());
    } catch (error) {
      byId("progress").hidden = true;
      setText(byId("loading"), "");
      byId("retry").hidden = false;
      showStatus("failed", "Python could not be loaded", `The reason: ${error.message}.`);
      return false;
    }
  }

  /** `{ result }` of a task of worker/tasks.py; or null, if it was stopped or the status says what failed. */
  async #perform(doing, task, args, onEvent) {
    const { signal } = (this.#task = new AbortController());
    showStatus("thinking", doing);
    this.#enableStop();
    try {
      if (!(await this.#load())) return null;
      return { result: await this.runner.perform(task, args, { signal, onEvent }) };
    } catch (error) {
      const place = this.#line ? ` at line ${this.#line}` : "";
      if (!signal.aborted) showStatus("failed", `Python failed${place}`, `${error.message}. The next run starts afresh.`);
      return null;
    } finally {
      if (!signal.aborted) this.#endTask();
    }
  }

  /** Perform a task on the editor's program, and show its results as they come. It adds `errors` and `isGame`. */
  async run(doing, task) {
    this.clear();
    const { program } = this;
    const outcome = { errors: [], isGame: false };
    let results = 0;
    const done = await this.#perform(doing, task, program, (event) => {
      if (event.kind === "at") this.#line = Number(event.line);
      if (event.kind === "game") outcome.isGame = true;
      if (event.kind === "output") showOutput(String(event.text));
      if (event.kind === "error") outcome.errors.push(event);
      if (!["value", "note", "error"].includes(event.kind)) return;
      if (++results === MOST_RESULTS) showOutput("... further results are not shown\n");
      if (results < MOST_RESULTS) this.#showResult(event, program);
    });
    return done && { ...done, ...outcome };
  }

  #showResult({ kind, text, label = "", line, cause_line: causeLine = line, statement }, program) {
    const trace = Number.isInteger(statement) ? () => this.trace("trace", { ...program, statement }) : null;
    const place = button(`Line ${line}`, () => this.#edit(Number(line)), { class: "place" });
    const step = trace && button("Step through", trace, { class: "step", "aria-label": `Step through line ${line}` });
    const heading = html("div", {}, place, html("code", {}, String(label)), step);
    byId("results").append(html("li", { class: kind }, heading, html("pre", {}, String(text))));
    if (this.editor.text !== program.source) return; // its lines may have moved
    this.editor.annotate({ line: Number(line), kind, text: String(text), onClick: trace });
    if (kind === "error" && causeLine !== line) this.editor.annotate({ line: Number(causeLine), kind });
  }

  #edit(line) {
    this.editor.goTo(line);
    this.editor.focus();
  }

  /** Show the page that a task gives. A program can forge it, so its frame has no access to this site. */
  async trace(task, args) {
    if (this.#task && !this.#statusBeforeTrace) this.#stop();
    const before = this.#statusBeforeTrace ?? currentStatus();
    this.#endTask();
    this.#statusBeforeTrace = before;
    const done = await this.#perform("Tracing…", task, args);
    if (!done) return;
    showStatus(...before);
    const frame = html("iframe", { title: "Trace", sandbox: "allow-scripts", srcdoc: done.result + REPORT_ESCAPE });
    frame.addEventListener("load", () => frame.focus(), { once: true });
    byId("trace").append(frame);
    byId("trace").showModal();
  }
}

function showOutput(text) {
  const results = byId("results");
  if (!results.lastChild?.matches(".output")) results.append(html("li", { class: "output" }, html("pre")));
  results.lastChild.firstChild.append(text);
}

function download({ file, source }) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/x-python" }));
  html("a", { href: url, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
