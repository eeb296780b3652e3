// The kit as the server last gave it, with the edits that are on their way there.

import { address, ask, setup } from "./net.js";

const REVIEW_MS = 350;

export const store = {
  state: { version: null },
  review: null, // the board and its findings, which take longer
  queue: [], // the edits not saved yet, oldest first
  draft: null, // the box that is being typed in: `{input, body, finish}`
  offline: false,
  returns: 0, // counts the times that the server has come back
  upheavals: 0, // counts undos and changes made elsewhere
  onChange: () => {},
  get kit() {
    return this.state.kit;
  },
  get saving() {
    return this.queue.length > 0;
  },
  /** The current product, the unticked cards, and that product's `lang` and `options`, with those on their way. */
  get answers() {
    let { product = setup.products[0].name, without = [], options: saved = {} } = this.state.answers ?? {};
    const all = structuredClone(saved);
    for (const { body } of this.queue.filter(({ body }) => body.edit === "answer")) {
      const lang = all[product]?.lang;
      product = body.product;
      all[product] = { lang, ...all[product], ...body.options };
    }
    const options = all[product] ?? {};
    return { product, without, options, lang: options.lang || setup.language };
  },
  get languages() {
    return this.answers.lang.split("+");
  },
};

let handles = new Map();
let serial = 0;
let reviewTimer;
let reviewing = Promise.resolve();

export const cardsOf = (kit) => Object.values(kit?.lists ?? {}).flatMap((list) => list.cards);

/** A card's `handle` stays the same while the page is open, though its place changes and its id follows its name. */
export const cardWith = (handle) => cardsOf(store.kit).find((card) => card.handle === handle);

export function wording(text, language = setup.language) {
  return text[language] ?? text[""] ?? text.en ?? Object.values(text)[0] ?? "";
}

export const nameOf = (card) =>
  wording(card.name, store.languages.includes(setup.language) ? setup.language : store.languages[0]);

/** The query that says which game is meant. */
export const gameQuery = () => ({ lang: store.answers.lang, without: store.answers.without.join(",") });

export function accept(state, upheaval = true) {
  if (state.game !== store.state.game && !store.state.builtIn) [store.review, handles] = [null, new Map()];
  setup.game = state.game ?? setup.game;
  store.state = state;
  store.upheavals += Number(upheaval);
  if (state.kit) giveHandles(state);
  reviewSoon();
  store.onChange();
}

function giveHandles({ kit, renamed = {} }) {
  const formerly = new Map(Object.entries(renamed).map(([before, after]) => [after, before]));
  for (const [kind, { cards }] of Object.entries(kit.lists)) {
    for (const [index, card] of cards.entries()) {
      const id = formerly.get(card.id) ?? (Object.hasOwn(renamed, card.id) ? null : card.id);
      Object.assign(card, { kind, index, handle: handles.get(`${kind} ${id}`) ?? (serial += 1) });
    }
  }
  handles = new Map(cardsOf(kit).map(({ kind, id, handle }) => [`${kind} ${id}`, handle]));
}

export function setOffline(offline) {
  if (store.offline === offline) return;
  store.offline = offline;
  store.returns += Number(!offline);
  reviewSoon();
  store.onChange();
}

export function reviewSoon(delay = REVIEW_MS) {
  clearTimeout(reviewTimer);
  // One at a time: designing a board takes a second, and saving needs a free connection.
  reviewTimer = setTimeout(() => (reviewing = reviewing.then(review)), store.review ? delay : 0);
}

async function review() {
  const question = () => address("/api/review", { ...gameQuery(), version: store.state.version, page: setup.language });
  const asked = question();
  if (!store.kit || store.review?.asked === asked) return;
  const answer = await ask(asked).catch(() => null);
  if (asked !== question() || answer?.version !== store.state.version) return;
  store.review = { ...answer, asked };
  store.onChange();
}
