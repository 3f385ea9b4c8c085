// Takes the place of the games' server/transport.js: the answers come from workers.

import { Interpreter } from "./python/interpreter.js";
import { loadRuntime, request } from "./python/runtime.js";
import { button, byId, setText } from "../../tictactoe/web/static/dom.js";

/** Set by the playground, if this page is beside its editor: `{ name, file, source, runtime }`. */
const edited = frameElement?.editedGame;
/** Workers with nothing to do. A request that finds none starts one, so a replay never waits behind a search. */
const idle = [];
/** Each worker holds a whole Python, so further ones are ended. */
const MOST_IDLE = 2;

export const NAME = "Python";

if (edited) {
  document.documentElement.classList.add("embedded");
  new ResizeObserver(() => (frameElement.height = document.body.offsetHeight)).observe(document.body);
}
const [runtime, files] = edited ? [edited.runtime, { [edited.file]: edited.source }] : await load();
/** In routes, the edited game goes by the name of its file. */
let nameInRoutes;
// The page reports a slow request as trouble, so the first worker is started before the page makes any.
await ask("games", {}, new AbortController().signal);

async function load() {
  const progress = byId("progress");
  const report = (fraction, words) => {
    progress.value = fraction;
    setText(byId("detail"), words);
  };
  for (;;) {
    try {
      const loaded = await Promise.all([loadRuntime(report), request("games.json").then((file) => file.json())]);
      progress.hidden = true;
      setText(byId("detail"), "Starting Python");
      return loaded;
    } catch (error) {
      await showFailure(error);
    }
  }
}

/** Resolves when the visitor asks for another attempt. */
async function showFailure({ message }) {
  const { promise, resolve } = Promise.withResolvers();
  const retry = button("Try again", resolve);
  setText(byId("status"), "Python could not be loaded");
  byId("mistake").replaceChildren(`The reason: ${message}.\n`, retry);
  byId("mistake").hidden = false;
  await promise;
  byId("mistake").hidden = true;
  setText(byId("status"), "Loading…");
}

async function ask(route, body, signal) {
  const interpreter = idle.pop() ?? new Interpreter(runtime);
  try {
    const reply = await interpreter.perform("play", { route, request: body, files }, { signal });
    if (idle.length < MOST_IDLE) idle.push(interpreter);
    else interpreter.end();
    return reply;
  } catch (error) {
    signal.throwIfAborted();
    // The site's own games are sound, so the page asks again. An edited one would only crash the next worker too.
    return { status: 500, answer: { detail: `Python failed: ${error.message}`, mistake: Boolean(edited) } };
  }
}

/** The playground names the edited game, so that its file cannot pass for another, and get at that one's moves. */
export async function listGames(signal) {
  const { status, answer } = await ask("games", {}, signal);
  if (!edited || status !== 200) return { status, answer };
  nameInRoutes = answer.at(-1).name;
  return { status, answer: [{ ...answer.at(-1), name: edited.name }] };
}

export const send = (route, body, signal) => ask(edited ? route.replace(edited.name, nameInRoutes) : route, body, signal);

export const isUp = async () => true;
