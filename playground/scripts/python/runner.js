// Performs each task in a worker of its own, so that each starts clean. The next worker is started ahead of time.

import { Interpreter } from "./interpreter.js";
import { loadRuntime } from "./runtime.js";

export class Runner {
  #report;
  #runtime = null;
  #spare = null;

  /** `report` is `loadRuntime`'s. */
  constructor(report) {
    this.#report = report;
  }

  /** Python's parts. After a failure, the next call downloads them again. */
  load() {
    return (this.#runtime ??= loadRuntime(this.#report).then(
      (runtime) => {
        this.#spare = new Interpreter(runtime);
        return runtime;
      },
      (error) => {
        this.#runtime = null;
        throw error;
      },
    ));
  }

  /** As `Interpreter.perform`. */
  async perform(task, args, options) {
    const runtime = await this.load();
    options.signal.throwIfAborted();
    const interpreter = this.#spare ?? new Interpreter(runtime);
    this.#spare = null;
    try {
      return await interpreter.perform(task, args, options);
    } finally {
      interpreter.end();
      this.#spare ??= new Interpreter(runtime);
    }
  }
}
