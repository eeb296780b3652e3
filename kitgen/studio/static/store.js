// The kit as the server last gave it, the edits on their way there, and the choices that only this browser keeps.

import { Refusal, address, ask, setup, t } from "./net.js";

const POLL_MS = 1000;
const REVIEW_MS = 350;

export const store = {
  state: { version: null },
  review: null, // the board and its findings, which take longer
  choices: {},
  offline: false,
  upheavals: 0, // counts the changes that must show even in the field being typed in
  onChange: () => {},
  onNews: () => {},
  get kit() {
    return this.state.kit;
  },
  get saving() {
    return queue.length > 0;
  },
  get languages() {
    return this.choices.lang.split("+");
  },
};

const queue = [];
let sent = 0;
let reviewTimer;
let reviewing = Promise.resolve();

export const allCards = () => Object.values(store.kit.lists).flatMap((list) => list.cards);

export function wording(text, language = setup.language) {
  return text[language] ?? text[""] ?? Object.values(text)[0] ?? "";
}

export const nameOf = (card) =>
  wording(card.name, store.languages.includes(setup.language) ? setup.language : store.languages[0]);

/** The query that says which game is meant. */
export const order = () => ({ lang: store.choices.lang, without: store.choices.without.join(",") });

export function choose(choices) {
  Object.assign(store.choices, choices);
  localStorage.setItem(store.state.file, JSON.stringify(store.choices));
  if ("lang" in choices || "without" in choices) reviewSoon();
  store.onChange();
}

export function accept(state, upheaval = true) {
  const old = store.state;
  store.state = state;
  store.upheavals += upheaval;
  if (state.file !== old.file && !old.builtIn) {
    const kept = JSON.parse(localStorage.getItem(state.file));
    store.choices = { lang: setup.language, without: [], printing: {}, ...kept };
    store.review = null;
  }
  if (state.kit) {
    // A kind must keep one card in play.
    const ids = Object.values(state.kit.lists).map((list) => list.cards.map((card) => card.id));
    const left = ids.filter((kind) => kind.some((id) => !store.choices.without.includes(id))).flat();
    choose({ without: store.choices.without.filter((id) => left.includes(id)) });
  }
  store.onChange();
}

export function reviewSoon(delay = REVIEW_MS) {
  clearTimeout(reviewTimer);
  // One at a time: designing a board takes a second, and saving needs a free connection.
  reviewTimer = setTimeout(() => (reviewing = reviewing.then(review)), store.review ? delay : 0);
}

async function review() {
  const question = () => address("/api/review", { ...order(), version: store.state.version, page: setup.language });
  const asked = question();
  if (!store.kit || store.review?.asked === asked) return;
  const answer = await ask(asked).catch(() => null);
  if (asked !== question() || answer?.version !== store.state.version) return;
  store.review = { ...answer, asked };
  store.onChange();
}

/** Save an edit. Resolves to the new state, or to a `Refusal`. Edits to one `field` that wait their turn merge. */
export function edit(body, field) {
  return enqueue((version) => ask("/api/edit", { ...body, version }), body.edit, field);
}

export function upload(file, kind, index) {
  if (file.size > setup.limits.upload) {
    const cause = t("cards.tooLarge", { name: file.name, most: setup.limits.upload / 2 ** 20 });
    return Promise.resolve(new Refusal(413, { complaints: [{ level: "error", cause, cure: "" }] }));
  }
  const query = { name: file.name, kind, language: store.languages[0], ...(index === undefined ? {} : { index }) };
  return enqueue(async (version) => {
    // Read first: a dropped folder fails here, and must not pass for a server that has stopped.
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    return ask(address("/api/photo", { ...query, version }), new Blob([bytes]));
  }, "photo");
}

function enqueue(send, name, field) {
  return new Promise((resolve) => {
    if (field && queue.length > 1 && queue.at(-1).field === field) queue.pop().resolve(null);
    queue.push({ send, name, field, resolve });
    if (queue.length === 1) drain();
    store.onChange();
  });
}

async function drain() {
  while (queue.length) {
    const { send, name, resolve } = queue[0];
    sent += 1;
    const answer = await send(store.state.version).catch((error) => error);
    store.offline = answer instanceof Error && !(answer instanceof Refusal);
    if (store.offline) {
      store.onChange();
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    } else if (answer.status === 409) {
      // The edits behind this one were meant for the same stale kit.
      const state = await ask("/api/kit").catch(() => store.state);
      for (const dropped of queue.splice(0)) dropped.resolve(null);
      accept(state);
      store.onNews(answer.complaints);
    } else {
      queue.shift();
      resolve(answer);
      if (answer instanceof Refusal) store.onChange();
      else settle(answer, name);
      if (!queue.length) return;
    }
  }
}

function settle(state, name) {
  if (name === "card-text" && state.kit) {
    // A card's id may follow its name; its tick must follow too.
    const [before, after] = [allCards(), Object.values(state.kit.lists).flatMap((list) => list.cards)];
    choose({ without: after.filter((_, at) => store.choices.without.includes(before[at]?.id)).map((card) => card.id) });
  }
  if (store.state.builtIn && !state.builtIn)
    store.onNews([{ level: "note", cause: t("copied", { name: state.name }) }]);
  accept(state, name === "undo" || name === "redo");
}

/** Notice what an editor, or another tab, does to the files. */
export async function watch() {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    if (store.saving) continue;
    const [before, known] = [sent, store.state];
    const state = await ask(address("/api/kit", { unless: known.version })).catch(() => false);
    if (sent !== before || store.state !== known) continue;
    if (store.offline !== (state === false)) {
      store.offline = state === false;
      reviewSoon();
      store.onChange();
    }
    if (state && state.version !== known.version) {
      accept(state);
      if (known.kit && state.kit) store.onNews([{ level: "note", cause: t("changedElsewhere") }]);
    }
  }
}
