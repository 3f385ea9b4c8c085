// Python in a worker. A worker has no access to the page or its storage, and can be ended at any moment.
// It may run a stranger's program, so what it sends is only ever treated as data.

/** A worker that sends more than this for one task is ended, or it could keep the page busy. */
const MOST_MESSAGES = 50_000;

export class Interpreter {
  #worker;
  #receive = null;
  #failure = null;

  constructor({ script, ...parts }) {
    // A worker made from a blob is bound by the page's Content-Security-Policy, so it reaches no other host.
    const url = URL.createObjectURL(script);
    this.#worker = new Worker(url, { type: "module" });
    this.#worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#hear({ failure: message ?? "the worker could not start" });
    this.#worker.postMessage(parts);
  }

  #hear(message) {
    this.#failure ??= message?.failure;
    this.#receive?.(message);
  }

  /** The result of a task of worker/tasks.py. If it fails, or `signal` is aborted, the worker is ended. */
  async perform(task, args, { signal, onEvent = () => {} }) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const abort = () => reject(signal.reason);
    let messages = 0;
    this.#receive = (message) => {
      try {
        if (++messages > MOST_MESSAGES) throw new Error("it sent the page too many messages");
        if (this.#failure) throw new Error(this.#failure);
        if (message.event) onEvent(JSON.parse(message.event));
        if (message.result) resolve(JSON.parse(message.result));
      } catch (error) {
        reject(error);
      }
    };
    signal.addEventListener("abort", abort);
    try {
      signal.throwIfAborted();
      this.#receive({});
      this.#worker.postMessage({ task, args });
      return await promise;
    } catch (error) {
      this.end();
      throw error;
    } finally {
      this.#receive = null;
      signal.removeEventListener("abort", abort);
    }
  }

  end() {
    this.#worker.terminate();
  }
}
