// Suspects' photos in which no face was found: one click on each face makes the portrait.

import { openDialog } from "./dialogs.js";
import { clamp, h, refresh, show } from "./dom.js";
import { address, setup, t } from "./net.js";
import { edit } from "./saving.js";
import { cardWith, nameOf, store } from "./store.js";
import { button } from "./widgets.js";

const awaitsClick = (card) => card.kind === "suspect" && card.photo && card.whole && !card.focus;

/** Show these cards' photos one after another. */
function askForFaces(handles, picked) {
  const body = h("div");
  const dialog = openDialog(".missed-face", t("missedFace.title"), body);
  dialog.addEventListener("close", () => document.querySelector("h1").focus({ preventScroll: true }));

  function next() {
    const card = cardWith(handles.shift());
    if (!card) return dialog.close();
    picked.pick(card);
    const answer = (change) => (edit({ ...change, card: card.handle }), next());
    const photo = h("img", {
      alt: nameOf(card),
      draggable: "false",
      src: address(`/proof/photo/${card.kind}/${card.index}`, { id: card.id, photo: card.photo }),
      onclick: (event) => {
        const box = photo.getBoundingClientRect();
        const shares = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
        const [x, y] = shares.map((share) => clamp(share, 0, 1));
        answer({ edit: "face", x, y });
      },
    });
    const keep = button("", null, t("missedFace.keep"), () => answer({ edit: "frame", whole: true }));
    show(body, h("p", { role: "status" }, t("missedFace.ask", { name: nameOf(card) })), photo, keep);
    keep.focus();
  }
  next();
}

/** The line above the suspects that offers it. */
export function missedFaces(picked) {
  const node = h("div");
  node.update = () => {
    const cards = picked.list.cards.filter(awaitsClick);
    const [handles, names] = [cards.map(({ handle }) => handle), cards.map(nameOf)];
    refresh(node, [setup.language, handles, names, store.languages], () => {
      const count = cards.length;
      if (!count) return null;
      return h(
        "div.note-line.examples",
        null,
        h("p", null, t("missedFace.note", { count, name: names[0] })),
        button(".small", null, t("missedFace.offer", { count }), () => askForFaces([...handles], picked)),
      );
    });
  };
  return node;
}
