// Ticking a long list of cards all at once, so that a few can be chosen from a whole class.

import { h } from "./dom.js";
import { t } from "./net.js";
import { edit } from "./saving.js";
import { nameOf, store } from "./store.js";
import { button } from "./widgets.js";

const LONG_LIST = 10; // cards

export function manyTicks(picked) {
  const count = h("span.hint");
  const all = button(".small", null, t("ticks.all"), () => edit({ edit: "tick-all", kind: picked.card.kind }));
  const only = button(".small", null, "", () => edit({ edit: "tick-only", card: picked.card.handle }));
  const node = h("div.row.ticks", null, count, only, all);
  node.update = () => {
    const { cards } = picked.list;
    const ticked = cards.filter(({ id }) => !store.answers.without.includes(id));
    node.hidden = cards.length < LONG_LIST;
    count.textContent = t("ticks.count", { ticked: ticked.length, all: cards.length });
    only.textContent = t("ticks.only", { name: nameOf(picked.card) });
  };
  return node;
}
