// What a last step keeps folded away: lost cards, and other forms of the game.

import { downloadButton } from "./delivery.js";
import { h, refresh } from "./dom.js";
import { folded, labelled } from "./fields.js";
import { setup, t } from "./net.js";
import { nameOf, store } from "./store.js";

const hint = (key) => h("p.hint", null, t(key));

export function lostCards() {
  const list = h("div");
  const ticked = () => [...list.querySelectorAll(":checked")].map(({ value }) => value);
  const tick = (card) => h("label.option", null, h("input", { type: "checkbox", value: card.id }), nameOf(card));
  list.update = () => {
    const kinds = Object.values(store.kit.lists).map(({ word, cards }) => [
      word,
      cards.filter(({ id }) => !store.answers.without.includes(id)),
    ]);
    refresh(
      list,
      kinds.map(([word, cards]) => [word, cards.map((card) => [card.id, nameOf(card)])]),
      () =>
        kinds.map(([word, cards]) =>
          h("fieldset.options.pills.lost", null, h("legend", null, word), h("div", null, cards.map(tick))),
        ),
    );
  };
  const fetch = downloadButton("lost-cards", t("tools.reprint"), () => ({ cards: ticked().join(",") }));
  return folded(t("tools.lost"), hint("tools.lostHint"), list, fetch);
}

export function otherForms() {
  const bleed = h("input", { placeholder: "0", autocomplete: "off" });
  const web = h("input", { type: "url", placeholder: "https://", autocomplete: "off" });
  const part = (...children) => h("div.tool", null, children);
  return folded(
    t("tools.others"),
    part(downloadButton("report", t("tools.report"), () => ({ lang: setup.language }))),
    part(
      downloadButton("png", t("tools.png"), () => ({ bleed: bleed.value.trim() })),
      labelled(t("tools.bleed"), bleed),
    ),
    part(
      downloadButton("tts", t("tools.tts"), () => ({ base_url: web.value })),
      labelled(t("tools.web"), web, t("tools.webHint")),
    ),
  );
}

export const sending = () =>
  folded(t("tools.send"), hint("tools.sendHint"), downloadButton("game-file", t("tools.gameFile")));
