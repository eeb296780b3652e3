// How clues will name an object or a room, so that a name whose little words are unknown can be mended.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { store } from "./store.js";
import { button } from "./widgets.js";

const said = (card, language) => h("i", { lang: language }, card.clue[language]);

/** Under the picked card's phrase. */
export function sampleClue(picked) {
  const node = h("div");
  node.update = () => {
    const { card } = picked;
    refresh(node, [setup.language, card.clue], () =>
      Object.keys(card.clue).map((language) => h("p.hint.clue", null, t("clues.sample"), " ", said(card, language))),
    );
  };
  return node;
}

/** Above the cards: the first that still needs a phrase. `mend(card, language)` goes to its box. */
export function clueToMend(picked, mend) {
  const node = h("div");
  const lacking = (card) => card.unphrased.find((language) => !card.phrase[language] && !card.phrase[""]);
  node.update = () => {
    const cards = picked.list.cards.filter(
      (card) => lacking(card) && !card.standIn && !store.answers.without.includes(card.id),
    );
    const [card, count] = [cards[0], cards.length];
    refresh(node, [setup.language, count, card?.handle, card?.clue], () => {
      if (!card) return null;
      return h(
        "div.note-line.examples",
        null,
        h("p", null, t("clues.unsure", { count }), " ", said(card, lacking(card))),
        button(".small", null, t("clues.mend"), () => mend(card, lacking(card))),
      );
    });
  };
  return node;
}
