// Kinds of card beyond the usual three, folded away under the deck.

import { h, refresh } from "./dom.js";
import { menu } from "./fields.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { textField } from "./text_field.js";
import { button } from "./widgets.js";

/** `picked` is turned to a kind that is added. */
export function furtherKinds(picked) {
  async function add(values) {
    const before = Object.keys(store.kit.lists);
    const state = await edit({ edit: "add-kind", language: store.languages[0], ...values });
    if (state) picked.pickKind(Object.keys(state.kit.lists).find((kind) => !before.includes(kind)));
    return state;
  }

  const [name, question] = ["name", "question"].map((key) =>
    h("input", { autocomplete: "off", placeholder: t(`kinds.${key}Example`), required: key === "name" }),
  );
  const onsubmit = async (event) => {
    event.preventDefault();
    if (store.saving || !name.value.trim()) return;
    if (await add({ name: name.value, question: question.value })) own.reset();
  };
  const own = h(
    "form.row",
    { onsubmit },
    h("label.stacked", null, t("kinds.newName"), name),
    h("label.stacked", null, t("kinds.newQuestion"), question),
    h("button.small", null, t("kinds.addOwn")),
  );
  const motives = button(".small", "plus", t("kinds.addMotives"), (event) => event.detail < 2 && add({}));
  const summary = h("summary", null, t("kinds.more"));
  const existing = h("div.further");
  let fields = [];

  function item([kind, { word, own }]) {
    const text = (key) =>
      textField(
        t(`kinds.${key}`),
        key,
        () => ({ edit: "kind-text", kind }),
        () => store.kit.lists[kind]?.[key],
      );
    const texts = own ? ["name", "plural", "question"].map(text) : [];
    const save = (key, value) => edit({ edit: "kind-mark", kind, key, value });
    const symbols = () => setup.symbols.map((value) => [value, t(`symbols.${value}`)]);
    const symbol = menu(
      "symbol",
      t("symbols.label"),
      symbols,
      () => store.kit.lists[kind].symbol,
      (value) => save("symbol", value),
    );
    const colour = h("input", { type: "color", onchange: () => save("colour", colour.value) });
    const followColour = () => store.saving || (colour.value = store.kit.lists[kind].colour);
    fields.push(...texts, symbol, { update: followColour });
    const remove = async (event) => event.detail < 2 && (await edit({ edit: "remove-kind", kind })) && summary.focus();
    return h(
      "div.row",
      null,
      own ? texts : h("b", null, word),
      symbol,
      h("label.stacked.tint", null, t("cards.colour"), colour),
      button(".small", "bin", t("kinds.remove"), remove),
    );
  }

  const node = h("details.more-kinds", null, summary, h("p.hint", null, t("kinds.hint")), existing, motives, own);
  node.update = () => {
    const lists = Object.entries(store.kit.lists);
    const further = lists.filter(([, list]) => list.further);
    refresh(
      existing,
      further.map(([kind]) => kind),
      () => ((fields = []), further.map(item)),
    );
    for (const field of fields) field.update();
    own.hidden = lists.length >= setup.limits.kinds;
    motives.hidden = own.hidden || Object.hasOwn(store.kit.lists, "motive");
  };
  return node;
}
