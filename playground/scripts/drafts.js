// Programs in the browser's storage. A key holds `{ v: 1, file, source, time }`.

import { noticeWhile, showNotice } from "../../tictactoe/web/static/notices.js";
import { allTabs, onOtherTabs, SharedText } from "../../tictactoe/web/static/storing/storage.js";

const DRAFT = "typelist:draft.";
/** The keys that hold the visitor's work: drafts, answers to exercises, and which of those are solved. */
const WORK = /^typelist:(draft|answer|solved)\./;
const NOT_STORED = "This browser would not store your work, so it goes when you leave. Download it to keep it.";
const OVERTAKEN = "Another tab changed this program too. Its text is kept among the playground’s drafts.";

export class Draft extends SharedText {
  /** Without a key, it is a new draft of the playground's. */
  constructor(key = `${DRAFT}${Date.now()}-${Math.random().toString(36).slice(2, 6)}`) {
    super(key);
  }

  /** Null if the key is empty or damaged. */
  get program() {
    return programIn(allTabs.get(this.key));
  }

  read() {
    return programIn(this.readText());
  }

  write({ file, source }) {
    const otherTabs = programIn(this.otherTabsText);
    if (otherTabs) {
      new Draft().write(otherTabs);
      showNotice("tabs", OVERTAKEN, "warning");
    }
    this.writeText(JSON.stringify({ v: 1, file, source, time: Date.now() }));
    warnOfRefusedWork();
  }

  delete() {
    super.delete();
    warnOfRefusedWork();
  }
}

function programIn(text) {
  try {
    const { v, file, source, time } = JSON.parse(text);
    return v === 1 && typeof file === "string" && typeof source === "string" ? { file, source, time } : null;
  } catch {
    return null;
  }
}

/** The playground's drafts as `{ key, program }`, the latest first. */
export function allDrafts() {
  const keys = allTabs.keys().filter((key) => key.startsWith(DRAFT));
  const drafts = keys.map((key) => ({ key, program: programIn(allTabs.get(key)) }));
  return drafts.filter(({ program }) => program).sort((one, other) => other.program.time - one.program.time);
}

const hasRefusedWork = () => allTabs.refusedKeys().some((key) => WORK.test(key));

export const warnOfRefusedWork = () => noticeWhile(hasRefusedWork(), "storage", NOT_STORED);

onOtherTabs(warnOfRefusedWork);
addEventListener("beforeunload", (event) => hasRefusedWork() && event.preventDefault());
