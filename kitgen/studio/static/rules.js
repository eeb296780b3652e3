// The rule set, house rules, and how many cards one game uses.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { heading, options, updating } from "./widgets.js";

/** How many cards of a kind are ticked, if that settles its count; else 0. Rooms on a board keep to their count. */
function settledByTicks(kind, { cards }) {
  const ticked = cards.filter(({ id }) => !store.answers.without.includes(id)).length;
  return ticked < cards.length && !(kind === "room" && store.kit.usesBoard) ? ticked : 0;
}

function count([kind, list]) {
  const cards = list.cards.filter(({ id }) => !store.answers.without.includes(id));
  const ticked = settledByTicks(kind, list);
  const usual = kind === "room" || list.further ? "rules.all" : "rules.fit";
  const onchange = () => edit({ edit: "play", kind, value: Number(select.value) }, { merge: `play ${kind}` });
  const select = h(
    "select",
    { onchange, disabled: ticked > 0, "data-key": kind },
    h("option", { value: 0 }, ticked ? t("rules.ticked", { count: ticked }) : t(usual)),
    !ticked && cards.map((_, at) => h("option", null, at + 1)),
  );
  const follow = () => (select.value = ticked ? 0 : Math.min(store.kit.lists[kind].play, cards.length));
  return Object.assign(h("label.stacked", null, list.word, select), { follow });
}

function counts() {
  const row = h("div.row");
  const node = h("fieldset", null, h("legend", null, t("rules.counts")), row, h("p.hint", null, t("rules.countsHint")));
  node.update = () => {
    const lists = Object.entries(store.kit.lists);
    const facts = lists.map(([kind, { word, cards }]) => [kind, word, cards.length]);
    refresh(row, [facts, store.answers.without, store.kit.usesBoard], () => lists.map(count));
    if (!store.saving) for (const label of row.children) label.follow();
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
  const save = (name) => (value) => edit({ edit: name, value });
  const fields = [
    options(t("rules.set"), ".wide", sets, () => store.kit.rules, save("rules")),
    options(t("rules.house"), ".halves", house, () => store.kit.house, save("house"), "checkbox"),
    counts(),
  ];
  return updating(h("div.narrow", null, heading("rules"), h("div.panel", null, fields)), ...fields);
}
