// Programs in the browser's storage. A key holds `{ v: 1, file, source, time }`.

import { clearNotice, showNotice } from "../../tictactoe/web/static/notices.js";
import { allTabs } from "../../tictactoe/web/static/storing/storage.js";

const DRAFT = "typelist:draft.";
const NOT_STORED = "This browser would not store your work, so it goes when you leave. Download it to keep it.";
const OVERTAKEN = "Another tab changed this program too. Its text is kept among the playground’s drafts.";

/** The keys whose latest text the browser refused. */
const unstored = new Set();
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());

export class Draft {
  /** The stored text, as this tab last read or wrote it. */
  #known = null;

  /** Without a key, it is a new draft of the playground's. */
  constructor(key = `${DRAFT}${Date.now()}-${Math.random().toString(36).slice(2, 6)}`) {
    this.key = key;
  }

  /** Null if the key is empty or damaged. */
  get program() {
    try {
      const { v, file, source, time } = JSON.parse(allTabs.get(this.key));
      return v === 1 && typeof file === "string" && typeof source === "string" ? { file, source, time } : null;
    } catch {
      return null;
    }
  }

  /** Whether another tab has written here since this one looked. */
  get isStale() {
    return ![null, this.#known].includes(allTabs.get(this.key));
  }

  read() {
    this.#known = allTabs.get(this.key);
    return this.program;
  }

  write({ file, source }) {
    if (this.isStale && this.program) {
      new Draft().write(this.program);
      showNotice("tabs", OVERTAKEN, "warning");
    }
    this.#known = JSON.stringify({ v: 1, file, source, time: Date.now() });
    store(this.key, this.#known);
  }

  delete() {
    allTabs.delete(this.key);
    unstored.delete(this.key);
  }
}

/** Store a text, and tell the visitor if it will not last. */
export function store(key, text) {
  allTabs.set(key, text);
  for (const each of unstored.add(key)) if (allTabs.isLasting(each)) unstored.delete(each);
  if (unstored.size) showNotice("storage", NOT_STORED, "warning");
  else clearNotice("storage");
}

/** The playground's drafts, the latest first. */
export function allDrafts() {
  const drafts = allTabs.keys().flatMap((key) => (key.startsWith(DRAFT) ? [new Draft(key)] : []));
  return drafts.filter((draft) => draft.program).sort((one, other) => other.program.time - one.program.time);
}

/** A page that was in the background, or in the browser's history, may have had no storage events. */
export function onOtherTabs(catchUp) {
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, catchUp);
}
