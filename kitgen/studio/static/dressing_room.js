// The dressing room: a suspect's character, changed one click at a time.

import { openDialog } from "./dialogs.js";
import { h, refresh, show } from "./dom.js";
import { address, ask, complaintsOf, t } from "./net.js";
import { edit } from "./saving.js";
import { cardWith, nameOf, store } from "./store.js";
import { button, cardAddress, proof } from "./widgets.js";

/** Open it for the card with this handle. The dialog's `update` follows the kit. */
export function openDressingRoom(handle) {
  const [preview, tabs, grid] = [proof(".card", true), h("div.traits"), h("div.drawings")];
  let [traits, shown] = [[], null];
  const wear = (key, value) => edit({ edit: "appearance", card: handle, key, value });
  const undo = button(".small", "undo", t("undo"), () => store.state.canUndo && edit({ edit: "undo" }));
  const reset = button(".small", null, t("dressing.reset"), () => wear("", ""));

  function showTrait(trait) {
    shown = trait;
    const choice = ({ value, label }) => {
      const content = [h("img", { loading: "lazy", alt: "" }), h("span", null, label)];
      return button(".drawing", null, content, () => wear(trait.key, value), { value });
    };
    show(grid, [{ value: "", label: t("library.automatic") }, ...trait.options].map(choice));
    grid.scrollTop = 0;
    dialog.update();
  }

  const dialog = openDialog(".dressing-room", t("dressing.title", { name: nameOf(cardWith(handle)) }), [
    h("div.mirror", null, preview, h("div.row", null, undo, reset)),
    tabs,
    grid,
  ]);
  dialog.update = () => {
    const card = cardWith(handle);
    if (!card) return dialog.close();
    preview.alt = t("cards.preview", { name: nameOf(card) });
    preview.want(cardAddress(card));
    undo.setAttribute("aria-disabled", !store.state.canUndo);
    reset.setAttribute("aria-disabled", !Object.keys(card.appearance).length);
    if (!shown) return;
    refresh(tabs, shown.key, () =>
      traits.map((trait) => {
        const marks = { "aria-pressed": String(trait === shown), "data-key": trait.key };
        return button(".small", null, h("span", null, trait.label), () => showTrait(trait), marks);
      }),
    );
    // A click on one of these pictures changes none of them, so only the other traits are in their address.
    const others = Object.entries(card.appearance).filter(([key]) => key !== shown.key);
    const query = { kind: card.kind, id: card.id, lang: store.answers.lang, key: shown.key, others: others.join() };
    for (const choice of grid.children) {
      const source = address("/proof/character", { ...query, value: choice.value });
      const picture = choice.querySelector("img");
      if (picture.getAttribute("src") !== source) picture.src = source;
      choice.setAttribute("aria-pressed", choice.value === (card.appearance[shown.key] ?? ""));
    }
  };
  dialog.update();
  ask(address("/api/wardrobe")).then(
    (answer) => showTrait((traits = answer.traits)[0]),
    (error) => show(grid, h("p.hint", { role: "status" }, complaintsOf(error)[0].cause)),
  );
  return dialog;
}
