// The rule set, house rules, and how many cards one game uses.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { edit, store } from "./store.js";
import { attempt, heading, options, updating } from "./widgets.js";

function counts() {
  const row = h("div.row");
  const select = (kind, { word, cards, play }) => {
    const onchange = (event) => attempt(edit({ edit: "play", kind, value: Number(event.target.value) }));
    const numbers = cards.map((_, at) => h("option", { selected: at + 1 === Math.min(play, cards.length) }, at + 1));
    return h(
      "label.stacked",
      null,
      word,
      h(
        "select",
        { onchange, "data-key": kind },
        h("option", { value: 0 }, t(kind === "room" ? "rules.all" : "rules.fit")),
        numbers,
      ),
    );
  };
  const node = h("fieldset", null, h("legend", null, t("rules.counts")), row, h("p.hint", null, t("rules.countsHint")));
  node.update = () => {
    const lists = Object.entries(store.kit.lists);
    refresh(
      row,
      lists.map(([, list]) => [list.word, list.cards.length, list.play]),
      () => lists.map((list) => select(...list)),
    );
  };
  return node;
}

export function rulesScreen() {
  const sets = Object.entries(setup.rules).map(([value, [fewest, most]]) => ({
    value,
    label: t(`sets.${value}.name`),
    hint: [h("em", null, t("players", { fewest, most })), t(`sets.${value}.hint`)],
  }));
  const house = setup.house.map((value) => ({
    value,
    label: t(`house.${value}.name`),
    hint: t(`house.${value}.hint`),
  }));
  const save = (name) => (value) => attempt(edit({ edit: name, value }));
  const fields = [
    options(t("rules.set"), ".wide", sets, () => store.kit.rules, save("rules")),
    options(t("rules.house"), ".halves", house, () => store.kit.house, save("house"), "checkbox"),
    counts(),
  ];
  return updating(h("div.narrow", null, heading("rules"), h("div.panel", null, fields)), ...fields);
}
