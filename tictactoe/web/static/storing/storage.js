// The browser's storage. It can be full or forbidden; values are then kept in memory until the page is left.

class Area {
  #open;
  #refused = new Map();

  constructor(open) {
    this.#open = open;
  }

  get(key) {
    return this.#refused.get(key) ?? this.#try((area) => area.getItem(key)) ?? null;
  }

  set(key, text) {
    this.#refused.set(key, text);
    this.#try((area) => {
      area.setItem(key, text);
      this.#refused.delete(key);
    });
  }

  delete(key) {
    this.#refused.delete(key);
    this.#try((area) => area.removeItem(key));
  }

  keys() {
    return [...new Set([...this.#refused.keys(), ...(this.#try(Object.keys) ?? [])])];
  }

  /** Whether the value will still be there after a reload. */
  isLasting(key) {
    return !this.#refused.has(key);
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
