// The browser's storage. It can be full or forbidden; values are then kept in memory until the page is left.

class Area {
  #open;
  /** By key: the `text` that the browser refused, and the text that it `held` then. */
  #refused = new Map();

  constructor(open) {
    this.#open = open;
  }

  get(key) {
    return this.#refused.get(key)?.text ?? this.heldAt(key);
  }

  /** What the browser itself holds, whatever it has refused since. */
  heldAt(key) {
    return this.#try((area) => area.getItem(key)) ?? null;
  }

  set(key, text) {
    this.#refused.set(key, { text, held: this.heldAt(key) });
    this.storeRefused();
  }

  delete(key) {
    this.#refused.delete(key);
    this.#try((area) => area.removeItem(key));
    this.storeRefused();
  }

  /** There may be room now. A key that another tab has written since is left as it is. */
  storeRefused() {
    for (const [key, { text, held }] of this.#refused) {
      if (this.heldAt(key) !== held) continue;
      this.#try((area) => {
        area.setItem(key, text);
        this.#refused.delete(key);
      });
    }
  }

  keys() {
    return [...new Set([...this.refusedKeys(), ...(this.#try(Object.keys) ?? [])])];
  }

  /** The keys whose latest values will be gone after a reload. */
  refusedKeys() {
    return [...this.#refused.keys()];
  }

  #try(use) {
    try {
      return use(this.#open());
    } catch {
      return null;
    }
  }
}

export const allTabs = new Area(() => localStorage);
export const thisTab = new Area(() => sessionStorage);

/** The text under one key, which other tabs may write too. */
export class SharedText {
  /** The texts that were no news to this tab when it last read or wrote. */
  #known = [];

  constructor(key) {
    this.key = key;
  }

  /** Whether the text will still be there after a reload. */
  get isLasting() {
    return !allTabs.refusedKeys().includes(this.key);
  }

  /** What another tab has written since this one read or wrote; otherwise null. */
  get otherTabsText() {
    const text = allTabs.heldAt(this.key);
    return this.#known.includes(text) ? null : text;
  }

  /** Whether `readText` would give another tab's text. */
  get isStale() {
    return this.isLasting && this.otherTabsText !== null;
  }

  readText() {
    this.#known = [allTabs.get(this.key), allTabs.heldAt(this.key)];
    return allTabs.get(this.key);
  }

  writeText(text) {
    allTabs.set(this.key, text);
    this.readText();
  }

  delete() {
    allTabs.delete(this.key);
  }
}

/** Call `catchUp` whenever another tab may have changed the storage. */
export function onOtherTabs(catchUp) {
  // A page that was in the background, or in the browser's history, may have had no storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => {
      allTabs.storeRefused();
      catchUp();
    });
  }
}
