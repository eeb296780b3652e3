// Talking to the server, and the words that it hands over.

const KEPT_ALIVE = 60_000; // bytes: browsers let no larger request outlive its page

/** `game` says which kit this tab is on. */
export const setup = {
  language: localStorage.getItem("language"),
  game: new URLSearchParams(location.search).get("game") ?? "",
};

/** The server said no, and why. */
export class Refusal extends Error {
  constructor(status, body) {
    super(body.complaints[0].cause);
    Object.assign(this, { status }, body);
  }
}

export const address = (path, query = {}) => `${path}?${new URLSearchParams({ ...query, game: setup.game })}`;

/** GET, or POST if there is a body: a file, or values for JSON. Null if there is nothing new. */
export async function ask(url, body) {
  const headers = setup.language ? { "Accept-Language": setup.language } : {};
  const isFile = body instanceof Blob;
  if (body) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  const data = isFile ? body : JSON.stringify(body);
  const keepalive = Boolean(body) && !isFile && new Blob([data]).size < KEPT_ALIVE;
  const response = await fetch(url, { headers, method: body ? "POST" : "GET", body: data, keepalive });
  if (!response.ok) throw new Refusal(response.status, await response.json());
  return response.status === 204 ? null : response.json();
}

/** The result of long work, or null once `wanted()` is false. The server stops work that nobody asks after. */
export async function follow(url, wanted, onProgress) {
  while (wanted()) {
    const answer = await ask(url);
    if (!wanted()) break;
    if (!("progress" in answer)) return answer;
    onProgress(answer.progress);
  }
  return null;
}

export const complaintsOf = (error) => error.complaints ?? [{ level: "error", cause: t("offline"), cure: "" }];

export async function loadWords() {
  Object.assign(setup, await ask("/api/setup"));
  document.documentElement.lang = setup.language;
}

export const number = (value, options) => new Intl.NumberFormat(setup.language, options).format(value);
export const percent = (share) => number(share, { style: "percent" });

const wordsAt = (key) => key.split(".").reduce((words, step) => words?.[step], setup.words);
export const hasWords = (key) => wordsAt(key) !== undefined;

/** The sentence at a dotted key with its slots filled; the key's last step if there is none. */
export function t(key, values = {}) {
  let found = wordsAt(key) ?? key.split(".").at(-1);
  if (found.other) found = setup.singular.includes(values.count) ? found.one : found.other;
  return found.replace(/\{(\w+)\}/g, (slot, name) =>
    typeof values[name] === "number" ? number(values[name]) : (values[name] ?? slot),
  );
}
