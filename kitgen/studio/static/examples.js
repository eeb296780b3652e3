// The example cards that are still in the game: pointed out among the cards, and again before printing.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { findingItem, tell } from "./news.js";
import { edit, newSeries } from "./saving.js";
import { cardsOf, nameOf, store } from "./store.js";
import { button } from "./widgets.js";

const MOST_NAMED = 6;

function listed(cards) {
  const names = cards.map(nameOf);
  if (names.length > MOST_NAMED)
    names.splice(MOST_NAMED - 1, Infinity, t("examples.others", { count: names.length - MOST_NAMED + 1 }));
  return new Intl.ListFormat(setup.language).format(names);
}

/** A button that goes once it has done its work, so it first hands the focus to the heading. */
const lastButton = (label, act) =>
  button(".small", null, label, (event) => {
    if (event.detail > 1) return;
    document.querySelector("h1").focus({ preventScroll: true });
    act();
  });

const keepButton = (count, kind = "") =>
  lastButton(t("examples.keep", { count }), () => edit({ edit: "keep-examples", kind }));

async function remove(cards) {
  const series = newSeries();
  const states = await Promise.all(cards.map(({ handle }) => edit({ edit: "remove", card: handle, series })));
  const removed = cards.filter((_, at) => states[at]);
  if (removed.length) tell([{ level: "note", cause: t("examples.removed", { names: listed(removed) }) }]);
}

/** For the kind that is showing, once the user has cards of their own in it. */
export function examplesAmong(picked) {
  const node = h("div");
  node.update = () => {
    const { cards } = picked.list;
    const left = cards.filter((card) => card.standIn);
    const count = left.length < cards.length ? left.length : 0;
    refresh(
      node,
      [count, left.map(({ handle }) => handle)],
      () =>
        count > 0 &&
        h(
          "div.note-line.examples",
          null,
          h("p", null, t("examples.here", { count })),
          keepButton(count, picked.card.kind),
          lastButton(t("examples.remove", { count }), () => remove(left)),
        ),
    );
  };
  return node;
}

/** The warning above a last step. `show(card)` goes to that card. */
export function examplesToPrint(show) {
  const node = h("div.left-over");
  node.update = (wanted) => {
    const isInPlay = ({ kind, id }) =>
      kind === "room" ? store.kit.roomsInPlay.includes(id) : !store.answers.without.includes(id);
    const left = wanted ? cardsOf(store.kit).filter((card) => card.standIn && isInPlay(card)) : [];
    const count = left.length;
    refresh(node, [setup.language, left.map((card) => [card.handle, nameOf(card)])], () => {
      if (!count) return null;
      const cause = t("examples.left", { count, names: listed(left) });
      const actions = [button(".small", null, t("examples.show"), () => show(left[0])), keepButton(count)];
      return h("ul.findings", null, findingItem({ level: "warning", cause }, null, actions));
    });
  };
  return node;
}
