// How the page reaches the rules. No other module makes a request, so a site without the move server
// replaces this file alone. Each function rejects if there is no connection, or once `signal` is aborted.

/** What messages call whatever answers, in the middle of a sentence. */
export const NAME = "the server";

/** The list of games, as `{ status, answer }`. */
export const listGames = (signal) => request("games.json", { signal });

/** What a route such as "classic/replay" says to `body`, as `{ status, answer }`. The status is HTTP's. */
export function send(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return request(`api/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** Whether the server is working. The page asks this while a search takes long. */
export const isUp = async (signal) => (await request("health", { signal })).status === 200;

async function request(url, options) {
  const response = await fetch(url, options);
  return { status: response.status, answer: await response.json().catch(() => null) }; // a proxy may send HTML
}
