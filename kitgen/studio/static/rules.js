// The rule set, the seats, house rules, and how many cards one game uses.

import { h, refresh } from "./dom.js";
import { eventsEditor, powersEditor } from "./effects.js";
import { menu } from "./fields.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { findingList, heading, options, updating } from "./widgets.js";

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

/** How many can sit down, with the offer of more seats, or the reason why there are fewer. */
function seats() {
  function entries() {
    const { rules, fewestPlayers } = store.kit;
    const counts = Array.from({ length: setup.limits.players - fewestPlayers + 1 }, (_, at) => fewestPlayers + at);
    return [[0, t("seats.usual", { most: setup.rules[rules][1] })], ...counts.map((count) => [count, count])];
  }
  const save = (value) => edit({ edit: "players", value: Number(value) });
  const [most, remarks] = [menu("players", t("seats.label"), entries, () => store.kit.players, save), h("div")];
  const node = h("div.seats", null, most, remarks);
  node.update = () => {
    most.update();
    const found = (store.review?.findings ?? []).filter(({ code }) => ["more-people", "fewer-seats"].includes(code));
    refresh(remarks, found, () => findingList(found));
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
    seats(),
    options(t("rules.house"), ".halves", house, () => store.kit.house, save("house"), "checkbox"),
    counts(),
    powersEditor(),
    eventsEditor(),
  ];
  return updating(h("div.narrow", null, heading("rules"), h("div.panel", null, fields)), ...fields);
}
