// All that can be changed on the picked card.

import { cardPicture } from "./card_picture.js";
import { clamp, h } from "./dom.js";
import { menu } from "./fields.js";
import { setup, t } from "./net.js";
import { tell } from "./news.js";
import { sampleClue } from "./sample_clues.js";
import { edit } from "./saving.js";
import { cardWith, nameOf, store } from "./store.js";
import { partInStory } from "./story_keys.js";
import { draftQuery, textField } from "./text_field.js";
import { button, cardAddress, iconButton, proof } from "./widgets.js";

const COLOURS = {
  red: "#c8324b",
  orange: "#ee7d2b",
  yellow: "#f2c230",
  green: "#3a9d5d",
  teal: "#1c8c8c",
  blue: "#2b50aa",
  purple: "#6d3a9c",
  pink: "#f1a3c3",
  brown: "#8a5a34",
  black: "#3b3b47",
};

function colourPicker(picked) {
  const save = (value) => {
    const card = picked.card.handle;
    edit({ edit: "colour", card, value }, { merge: `colour ${card}` });
  };
  const swatches = Object.entries(COLOURS).map(([name, value]) => {
    const label = t(`colours.${name}`);
    const swatch = button(".swatch", null, null, () => save(value), { "aria-label": label, title: label, value });
    swatch.style.background = value;
    return swatch;
  });
  const any = h("input", {
    type: "color",
    "aria-label": t("colours.any"),
    title: t("colours.any"),
    oninput: () => save(any.value),
  });
  const node = h("fieldset", null, h("legend", null, t("cards.colour")), h("div.swatches", null, swatches, any));
  node.update = () => {
    for (const swatch of swatches) swatch.setAttribute("aria-pressed", swatch.value === picked.card.colour);
    if (!store.saving) any.value = picked.card.colour;
  };
  return node;
}

export function inspector(picked) {
  const image = proof(".card", true);
  const text = (key, more) =>
    textField(
      t(`cards.${key}`),
      key,
      () => ({ edit: "card-text", card: picked.card.handle }),
      ({ card }) => cardWith(card)?.[key],
      more,
    );
  const [name, blurb, phrase] = [
    text("name"),
    text("blurb", { rows: 2, usual: () => (Object.keys(picked.card.blurb).length ? null : picked.card.caption) }),
    text("phrase", { hint: t("cards.phraseHint"), usual: () => picked.card.printedPhrase }),
  ];
  const [picture, colours] = [cardPicture(picked), colourPicker(picked)];
  const [persona, clue] = [partInStory(picked), sampleClue(picked)];
  const floor = menu(
    "floor",
    t("floors.label"),
    () => ["", ...setup.floors].map((value) => [value, t(`floors.${value || "automatic"}`)]),
    () => picked.card.floor,
    (value) => edit({ edit: "floor", card: picked.card.handle, value }),
  );

  const move = (by) => () => {
    const { handle: card, kind } = picked.card;
    const to = () => clamp(cardWith(card).index + by, 0, store.kit.lists[kind].cards.length - 1);
    if (store.saving || to() !== picked.card.index) edit({ edit: "move", card }, { complete: () => ({ to: to() }) });
  };
  const [earlier, later] = [
    iconButton("left", t("cards.earlier"), move(-1)),
    iconButton("right", t("cards.later"), move(1)),
  ];
  const remove = button(".small", "bin", t("cards.remove"), async (event) => {
    if (event.detail > 1) return; // the next card has come under the pointer
    const { card } = picked;
    const name = draftQuery(card).key === "name" ? draftQuery(card).value : nameOf(card);
    if (await edit({ edit: "remove", card: card.handle }))
      tell([{ level: "note", cause: t("cards.removed", { name }) }]);
  });
  remove.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  const node = h(
    "section.inspector",
    { "aria-label": t("cards.picked") },
    h(
      "div.showcase",
      null,
      image,
      h("div.actions", null, h("div.order", null, earlier, t("cards.rank"), later), remove),
    ),
    h("div.fields", null, name, blurb, phrase, clue, picture, colours, floor, persona),
  );
  node.update = () => {
    image.alt = t("cards.preview", { name: nameOf(picked.card) });
    image.want(cardAddress(picked.card, draftQuery(picked.card)));
    earlier.setAttribute("aria-disabled", picked.card.index === 0);
    later.setAttribute("aria-disabled", picked.card.index === picked.list.cards.length - 1);
    phrase.hidden = picked.card.kind === "suspect" && !Object.keys(picked.card.phrase).length;
    floor.hidden = picked.card.kind !== "room" || !store.kit.usesBoard;
    for (const part of [name, blurb, phrase, clue, picture, colours, floor, persona]) part.update();
  };
  node.focusPhrase = (language) => {
    node.update();
    phrase.querySelector(`input[lang=${language}]`)?.focus();
  };
  node.focusName = () => {
    node.update();
    name.querySelector("input").focus();
    name.querySelector("input").select();
  };
  return node;
}
