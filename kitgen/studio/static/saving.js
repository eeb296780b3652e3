// Edits, sent one at a time and never dropped without a word; and changes that are made elsewhere.

import { endingOf, folderOf } from "./dropped_files.js";
import { Refusal, address, ask, setup, t } from "./net.js";
import { clearOldNews, tell } from "./news.js";
import { accept, cardWith, cardsOf, setOffline, store } from "./store.js";

const POLL_MS = 1000;
const SETTLING_MS = 50;
const TEXTS = ["text", "card-text", "kind-text", "word", "storey"];
const FILES = ["photo", "album", "kit-photo"];
const UNSENT = "unsent";

const { queue } = store;
const typedHere = new Set();
let lastTexts = new Set();
let lastSound = ""; // the latest version that loaded
let sent = 0;
let draining = false;

const pause = (ms = POLL_MS) => new Promise((wake) => setTimeout(wake, ms));
export const squashed = (text) => text.normalize().split(/\s+/).join(" ").trim();

/**
 * Save an edit, and resolve to the new state; or say why not, and resolve to null.
 * - `body.card` is a card's handle. `complete()` gives values that depend on the kit at the time of sending.
 * - Edits with one `merge` that are waiting their turn become one.
 * - `onRefusal` takes the `Refusal` in place of the news.
 */
export function edit(body, more = {}) {
  return new Promise((resolve) => {
    if (more.merge && queue.length > 1 && queue.at(-1).merge === more.merge) queue.pop().resolve(null);
    queue.push({ body, ...more, resolve });
    if (!draining) drain();
    store.onChange();
  });
}

/** Keep answers to some of the current product's options. */
export const answerWith = (options) => edit({ edit: "answer", product: store.answers.product, options });

/** Edits that share a `series` are one step to undo. */
export const newSeries = () => `${Date.now()} ${Math.random()}`;

/** The edit that a file of several cards makes: `album` or `names`. */
export function collectionOf(file) {
  const ending = endingOf(file);
  return ending === ".zip" ? "album" : setup.listEndings.includes(ending) && "names";
}

/** Whether a file is small enough to send. If not, the user is told. */
export function fitsUpload({ name, size }, most = setup.limits.upload) {
  if (size > most) tell([{ level: "error", cause: t("cards.tooLarge", { name, most: most / 2 ** 20 }) }]);
  return size <= most;
}

/** Like `edit`, for one that has a file. `body.edit` names its route. */
export async function sendFile(file, body, more) {
  if (!fitsUpload(file, setup.limits[body.edit])) return null;
  return edit({ ...body, name: file.name, language: store.languages[0] }, { ...more, file });
}

/**
 * Photos for one `card`; or photos, zips and lists for a `kind`, as one step to undo.
 * Resolves to the state after each file, which is null if it was refused.
 */
export function upload(files, target) {
  const [batch, series] = [files.map(({ name }) => name).join("/"), newSeries()];
  // A text file among photos is more likely a stray note than a list of names.
  const isListing = files.every((file) => collectionOf(file) === "names");
  const editOf = (file) => (isListing ? "names" : collectionOf(file) === "album" ? "album" : "photo");
  const send = (file) => sendFile(file, { edit: editOf(file), ...target, batch, series, folder: folderOf(file) });
  return Promise.all(files.map(send));
}

/** A body as the server takes it; null if its card or kind is gone. */
export function addressed({ card: handle, ...body }) {
  if (handle === undefined) return body.kind && !Object.hasOwn(store.kit.lists, body.kind) ? null : body;
  const card = cardWith(handle);
  return card ? { ...body, kind: card.kind, id: card.id } : null;
}

async function send({ body, file, complete }) {
  const values = { lang: store.answers.lang, ...addressed(body), ...complete?.(), version: store.state.version };
  if (!file) return ask(address("/api/edit"), values);
  // Read first: a dropped folder fails here, and must not pass for a server that has stopped.
  const isRead = await file
    .slice(0, file.size > setup.limits.upload ? 1 : undefined)
    .arrayBuffer()
    .catch(() => false);
  return ask(address(`/api/${body.edit}`, values), isRead ? file : new Blob());
}

async function drain() {
  draining = true;
  while (queue.length) {
    const [entry] = queue;
    if (!store.kit || store.offline) {
      // The edit waits for the server to come back, or for the files to be mended.
      await pause();
      await catchUp();
      continue;
    }
    sent += 1;
    const replaced = entry.replaces?.();
    const answer = addressed(entry.body) && (await send(entry).catch((error) => error));
    if (answer instanceof Error && !(answer instanceof Refusal)) setOffline(true);
    else if (answer?.status !== 409 || !(await canTryAgain(entry))) {
      queue.shift();
      conclude(entry, answer, replaced);
    }
  }
  draining = false;
}

/** The kit was changed elsewhere. An edit goes on top of that change, unless it would undo it or paint it over. */
async function canTryAgain(entry) {
  const { version, kit } = store.state;
  await catchUp();
  const isStale = ({ body }) =>
    ["undo", "redo"].includes(body.edit) ||
    (["board", "layout"].includes(body.edit) && kit.boardLook !== store.kit?.boardLook);
  for (const other of queue.slice(1).filter(isStale)) queue.splice(queue.indexOf(other), 1)[0].resolve(null);
  return store.offline || (store.state.version !== version && !isStale(entry));
}

function conclude({ body, resolve, onRefusal }, answer, replaced) {
  const saved = answer && !(answer instanceof Refusal) ? answer : null;
  if (saved) {
    clearOldNews();
    if (store.state.builtIn && !saved.builtIn) tell([{ level: "note", cause: t("copied", { name: saved.name }) }]);
    if (replaced) tell([{ level: "warning", cause: t("replaced", { text: replaced }), cure: t("replacedCure") }]);
    if (TEXTS.includes(body.edit)) typedHere.add(squashed(body.value));
    accept(saved, ["undo", "redo"].includes(body.edit));
    tell(saved.notes);
  } else if (answer && onRefusal && answer.status !== 409) onRefusal(answer);
  else if (answer || !isDone(body)) tellUnsaved(body, answer?.complaints ?? [{ cause: t("cardGone"), cure: "" }]);
  resolve(saved);
  store.onChange();
}

/** Whether an edit finds its card gone because it was made already: a second Remove, or a name sent twice. */
function isDone({ edit, key, value }) {
  const named = (card) => Object.values(card.name).map(squashed).includes(squashed(value));
  return edit.startsWith("remove") || (key === "name" && cardsOf(store.kit).some(named));
}

function tellUnsaved({ edit, value, name }, complaints) {
  const isFile = FILES.includes(edit);
  if (!TEXTS.includes(edit) && !isFile) return tell(complaints);
  const text = isFile ? name : value.trim();
  const named = complaints.some(({ cause }) => isFile && cause.includes(name));
  const cause = text ? t("notKept", { text }) : t("oldStands");
  tell(named ? complaints : [{ cause, cure: complaints.map((each) => `${each.cause} ${each.cure}`).join(" ") }]);
}

function textsOf(kit) {
  const texts = [
    ...[kit.title, kit.tagline, kit.story, kit.dedication, kit.credit, ...Object.values(kit.words)],
    ...[kit.missing, kit.victim, kit.ending],
    ...cardsOf(kit).flatMap(({ traits, alibi, secret, costume }) => [traits, alibi, secret, costume]),
    ...(kit.layout ?? []).filter(({ name }) => name).map(({ name }) => ({ name })),
    ...Object.values(kit.lists).flatMap(({ own, name, plural, question }) => (own ? [name, plural, question] : [])),
    ...cardsOf(kit).flatMap(({ name, blurb, phrase }) => [name, blurb, phrase]),
    ...[...cardsOf(kit).flatMap(({ power }) => power ?? []), ...kit.events].flatMap(({ name, text }) => [name, text]),
  ];
  return new Set(texts.flatMap(Object.values).map(squashed));
}

/** Take in what an editor, or another tab, has done to the files, and say what that was. */
async function catchUp() {
  const [before, known] = [sent, store.state];
  if (known.kit) lastSound = known.version;
  const state = await ask(address("/api/kit", { unless: known.version, since: lastSound })).catch(() => false);
  if (sent !== before || store.state !== known) return;
  // A studio that was started again in another folder does not know this game.
  setOffline(state === false || (state?.version === null && Boolean(known.version)));
  if (store.offline || !state || state.version === known.version) return;
  if (known.kit) lastTexts = textsOf(known.kit);
  accept(state);
  if (!state.kit || !known.version) return;
  const now = textsOf(state.kit);
  const gone = [...lastTexts].filter((text) => !now.has(text));
  // A studio that was started again meanwhile cannot tell what has changed.
  const { level, cause, cure } = state.elsewhere ?? { level: "note", cause: t("changedElsewhere"), cure: "" };
  const unnamed = gone.filter((text) => !cause.includes(text));
  const texts = unnamed.map((text) => t("quoted", { text })).join(", ");
  tell([
    {
      level: gone.some((text) => typedHere.has(text)) ? "warning" : level,
      cause,
      cure: [texts && t("gone", { texts }), cure].filter(Boolean).join(" "),
    },
  ]);
}

export async function watch() {
  for (;;) {
    await pause();
    if (!store.saving) await catchUp();
  }
}

/** Wait for the edits that can be saved now. */
export async function settled() {
  while (store.saving && store.kit && !store.offline) await pause(SETTLING_MS);
}

/** Open another game. Edits that still wait for this one can no longer be saved. */
export async function turnTo(state) {
  await settled();
  for (const { body, resolve } of queue.splice(0)) {
    tellUnsaved(body, [{ cause: t("otherGame"), cure: "" }]);
    resolve(null);
  }
  [store.state, lastTexts] = [{ version: null }, new Set()];
  setOffline(false);
  accept(state);
  sendLeftovers();
}

/** As the page closes, note what was typed and may not have arrived, for the page that a reload brings. */
export function keepUnsent() {
  const bodies = queue.filter(({ body }) => [...TEXTS, "choose"].includes(body.edit)).map(({ body }) => body);
  const unsent = bodies.map((body) => (store.kit && addressed(body)) || { ...body, card: -1 });
  sessionStorage.setItem(UNSENT, JSON.stringify({ game: setup.game, unsent }));
}

/** Send what the page before this one could not, and the choices that earlier versions kept in the browser. */
function sendLeftovers() {
  const { game, unsent = [] } = JSON.parse(sessionStorage.getItem(UNSENT)) ?? {};
  sessionStorage.removeItem(UNSENT);
  for (const { id, ...body } of game === setup.game ? unsent : []) {
    edit(id ? { ...body, card: cardsOf(store.kit).find((card) => card.id === id)?.handle ?? -1 } : body);
  }
  const kept = store.kit && !store.state.builtIn && JSON.parse(localStorage.getItem(store.state.file));
  if (!kept || store.state.choices.lang) return;
  localStorage.removeItem(store.state.file);
  const printing = Object.entries(kept.printing).map(([name, value]) => [name, String(value)]);
  edit({ edit: "choose", lang: kept.lang, printing: Object.fromEntries(printing) });
  for (const { id, handle } of cardsOf(store.kit))
    if (kept.without.includes(id)) edit({ edit: "tick", card: handle, value: false });
}
