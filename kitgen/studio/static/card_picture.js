// Where the picked card's picture comes from, and how a photo is shown on it.

import { h } from "./dom.js";
import { openDressingRoom } from "./dressing_room.js";
import { pickEmoji } from "./emoji_picker.js";
import { PHOTO_TYPES, fileInput } from "./file_choice.js";
import { cardPhoto, framer } from "./framer.js";
import { pickDrawing } from "./library.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { button, options } from "./widgets.js";

export function cardPicture(picked) {
  const file = fileInput({ id: "photo", accept: PHOTO_TYPES }, ([chosen]) =>
    picked.setPhoto(chosen, picked.card.handle),
  );
  const frame = framer(() => cardPhoto(picked));
  const portraits = options(
    t("portraits.label"),
    ".pills.portraits",
    setup.portraits.map((value) => ({ value, label: t(`portraits.${value}`) })),
    () => store.kit.portraits,
    (value) => edit({ edit: "portraits", value }),
  );

  function fromLibrary() {
    const { handle: card, kind, chosenPicture } = picked.card;
    const plain = [
      { value: "", label: t("library.automatic"), hint: t("library.automaticHint") },
      { value: "monogram", label: t("cards.initial"), hint: t("library.initialHint") },
    ];
    const shelf = kind === "room" ? "room" : "object";
    pickDrawing({ shelf, plain, current: chosenPicture }, (value) => edit({ edit: "drawing", card, value }));
  }

  function fromEmoji() {
    const { handle: card, kind } = picked.card;
    pickEmoji(picked.list.further ? "further" : kind, (value) => edit({ edit: "emoji", card, value }));
  }

  let dressingRoom = null;
  const dressUp = button(".small", "person", t("dressing.offer"), () => {
    dressingRoom = openDressingRoom(picked.card.handle);
  });

  const node = h(
    "fieldset",
    null,
    h("legend", null, t("cards.picture")),
    h(
      "div.row.sources",
      null,
      button(".small", "photo", t("cards.photo"), () => file.click()),
      dressUp,
      button(".small", "pencil", t("library.offer"), fromLibrary),
      button(".small", "smile", t("cards.emoji"), fromEmoji),
      file,
    ),
    frame,
    portraits,
  );
  node.update = () => {
    dressUp.hidden = picked.card.kind !== "suspect";
    if (dressingRoom?.open) dressingRoom.update();
    portraits.hidden = picked.card.kind !== "suspect" || !picked.card.photo;
    for (const part of [frame, portraits]) part.update();
  };
  return node;
}
