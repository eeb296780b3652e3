// The suspects' powers and the event deck. Each is folded away, and is there only under its house rule.

import { h, refresh } from "./dom.js";
import { pickEmoji } from "./emoji_picker.js";
import { folded, menu } from "./fields.js";
import { PHOTO_TYPES, fileInput } from "./file_choice.js";
import { pickDrawing } from "./library.js";
import { address, setup, t } from "./net.js";
import { edit, sendFile } from "./saving.js";
import { cardWith, nameOf, store, wording } from "./store.js";
import { textField } from "./text_field.js";
import { button, proof } from "./widgets.js";

const effectEntries = (values) => values.map((value) => [value, t(`effects.does.${value}`)]);

/**
 * A button for each card of a deck, then the picked one as it will be printed, beside its fields.
 * `deck.cards()` gives `{key, label, effect}`, `deck.target(card)` the address of its edits, and `deck.at` the reverse.
 */
function deckEditor(name, deck, moreFields = [], actions = undefined) {
  const [list, image] = [
    h("div.row.deck-list", { role: "group", "aria-label": t(`effects.${name}`) }),
    proof(".card", true),
  ];
  const picked = () =>
    deck.cards().find(({ key }) => key === node.pickedKey) ?? deck.cards().at(node.pickedKey ? -1 : 0);
  const effect = menu(
    `${name}-effect`,
    t("effects.effect"),
    () => deck.entries(picked()),
    () => picked().effect.does,
    (value) => edit({ ...deck.target(picked()), key: "does", value, language: store.languages[0] }),
  );
  const text = (key, label, more) =>
    textField(
      t(label),
      `effect-${key}`,
      () => deck.target(picked()),
      (where) => deck.at(where)?.[key],
      more,
    );
  const title = text("name", "effects.name", { usual: () => picked().effect.usualName });
  const words = text("text", "effects.text", { rows: 2, usual: () => picked().effect.usualText });
  const hint = h("p.hint");
  const fields = h("div", null, effect, title, words, hint, moreFields);
  const node = folded(
    t(`effects.${name}`),
    h("p.hint", null, t(`effects.${name}Hint`)),
    list,
    h("div.effect-card", null, fields, image),
    actions,
  );
  node.classList.add(`${name}-deck`);
  node.picked = picked;
  node.addEventListener("toggle", () => node.update());

  const pick = (key) => () => ((node.pickedKey = key), node.update());
  node.update = () => {
    node.hidden = !store.kit.house.includes(name) || !picked();
    if (!picked()) return;
    const [cards, card] = [deck.cards(), picked()];
    refresh(list, [cards.map(({ key, label }) => [key, label]), card.key], () =>
      cards.map(({ key, label }) =>
        button(".small", null, label, pick(key), { "data-key": key, "aria-pressed": String(key === card.key) }),
      ),
    );
    title.hidden = words.hidden = image.hidden = card.effect.does === "none";
    hint.textContent = t(`effects.${{ own: "ownHint", none: "noneHint" }[card.effect.does] ?? "lineHint"}`);
    image.alt = t("cards.preview", { name: card.label });
    const query = { lang: store.answers.lang, look: store.state.version };
    if (node.open && !node.hidden && !image.hidden)
      image.want(address(`/proof/${name}/${cards.findIndex(({ key }) => key === card.key)}`, query));
    for (const part of [effect, title, words, ...moreFields, actions]) part?.update();
  };
  return node;
}

export const powersEditor = () =>
  deckEditor("powers", {
    cards: () =>
      store.kit.lists.suspect.cards.map((card) => ({ key: card.handle, label: nameOf(card), effect: card.power })),
    target: ({ key }) => ({ edit: "power", card: key }),
    at: ({ card }) => cardWith(card)?.power,
    entries: ({ effect }) => [
      ["", effect.does ? t("effects.automatic") : t("effects.given", { effect: t(`effects.does.${effect.given}`) })],
      ...effectEntries([...setup.powers, "own", "none"]),
    ],
  });

export function eventsEditor() {
  const label = ({ name, usualName }) => wording(Object.keys(name).length ? name : usualName, store.languages[0]);
  const target = ({ key }) => ({ edit: "event", event: key - 1, of: store.kit.events.length });
  const setPicture = (value) => edit({ ...target(node.picked()), key: "picture", value });
  const sendPhoto = ([photo]) => photo && sendFile(photo, { ...target(node.picked()), edit: "event-photo" });
  const file = fileInput({ id: "event-photo", accept: PHOTO_TYPES }, sendPhoto);
  const photo = button(".small", "photo", t("cards.photo"), () => file.click());
  const drawing = () => pickDrawing({ shelf: "object", current: node.picked().effect.picture }, setPicture);
  const usualPicture = button(".small", "undo", t("effects.usualPicture"), () => (photo.focus(), setPicture("")));
  const picture = h(
    "fieldset",
    null,
    h("legend", null, t("effects.picture")),
    h(
      "div.row",
      null,
      photo,
      button(".small", "pencil", t("library.offer"), drawing),
      button(".small", "smile", t("cards.emoji"), () => pickEmoji("further", setPicture)),
      usualPicture,
      file,
    ),
  );
  picture.update = () => (usualPicture.hidden = !node.picked().effect.picture);

  /** A second click would fall on the card that has taken the first one's place. */
  const once = (act) => (event) => event.detail < 2 && !store.saving && act();
  async function addEvent() {
    const state = await edit({ edit: "add-event", language: store.languages[0] });
    if (!state) return;
    node.pickedKey = state.kit.events.length;
    node.update();
    node.querySelector("[name=effect-name]").focus();
  }
  const add = button(".small", "plus", t("effects.add"), once(addEvent));
  const removeEvent = () => (add.focus(), edit({ ...target(node.picked()), edit: "remove-event" }));
  const remove = button(".small", "bin", t("effects.remove"), once(removeEvent));
  const reset = button(".small", "undo", t("effects.reset"), () => (add.focus(), edit({ edit: "usual-events" })));
  const actions = h("div.row", null, add, remove, reset);
  actions.update = () => {
    remove.hidden = store.kit.events.length < 2;
    reset.hidden = !store.kit.listsEvents;
  };

  const deck = {
    cards: () => store.kit.events.map((effect, index) => ({ key: index + 1, label: label(effect), effect })),
    target,
    at: ({ event }) => store.kit.events[event],
    entries: () => effectEntries([...setup.events, "own"]),
  };
  const node = deckEditor("events", deck, [picture], actions);
  return node;
}
