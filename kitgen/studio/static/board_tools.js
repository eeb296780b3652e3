// The panel beside the plan: brushes, secret passages, swapping rooms and the plan's size.

import { clamp, h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { tell } from "./news.js";
import { nameOf, store } from "./store.js";
import { button, iconButton, options } from "./widgets.js";

const BRUSHES = ["corridor", "nothing"];
export const STAMPS = ["door", "start", "first"];
const SMALLEST_SIDE = 4;

export function roomOf(id) {
  const card = store.kit.lists.room.cards.find((each) => each.id === id);
  return card ? { name: nameOf(card), colour: card.colour } : { name: t("board.vacant"), colour: "#777777" };
}

function chip(classes, colour) {
  const node = h(`span.chip${classes}`, { "aria-hidden": "true" });
  if (colour) node.style.background = colour;
  return node;
}

const twoRooms = (rooms, labels) =>
  labels.map((label, end) =>
    h(
      "select",
      { "aria-label": t(`board.${label}`), "data-key": label },
      rooms.map((id, at) => h("option", { value: id, selected: at === end }, roomOf(id).name)),
    ),
  );

/** `change(how)` applies a function to the plan and saves it. The panel's `tool` is the one to paint with. */
export function boardTools(change) {
  const [tools, passages, swaps] = [h("div"), h("div"), h("div.new-passage")];

  function toolbox(rooms) {
    const list = [
      ...[...BRUSHES, ...STAMPS].map((value) => ({ value, label: t(`board.${value}`), picture: chip(`.${value}`) })),
      ...rooms.map((id) => ({ value: `room:${id}`, label: roomOf(id).name, picture: chip("", roomOf(id).colour) })),
    ];
    if (!list.some(({ value }) => value === node.tool)) node.tool = BRUSHES[0];
    const pick = (value) => (node.tool = value);
    return options(t("board.tools"), ".tools", list, () => node.tool, pick);
  }

  function passageList({ rooms, passages }) {
    const ends = twoRooms(rooms, ["from", "to"]);
    const item = (pair) => {
      const name = pair.map((id) => roomOf(id).name).join(" ↔ ");
      const remove = (plan) => (plan.passages = plan.passages.filter((other) => String(other) !== String(pair)));
      const onclick = (event) => event.detail < 2 && change(remove);
      return h("li", null, name, iconButton("bin", t("board.removePassage", { name }), onclick));
    };
    const add = () => {
      const pair = ends.map((end) => end.value);
      if (pair[0] === pair[1]) tell([{ level: "warning", cause: t("board.samePassage") }]);
      else if (!passages.some((other) => other.every((id) => pair.includes(id))))
        change((plan) => plan.passages.push(pair));
    };
    return [
      h("ul.passages", null, passages.map(item)),
      h("div.new-passage", null, ends, button(".small", "plus", t("board.addPassage"), add, { "data-key": "add" })),
    ];
  }

  function swapper(rooms) {
    const ends = twoRooms(rooms, ["swapOne", "swapOther"]);
    const swap = () => change((plan) => plan.swap(...ends.map((end) => end.value)));
    return [ends, button(".small", null, t("board.swap"), swap, { "data-key": "swap" })];
  }

  const sides = ["width", "height"].map((side) => {
    const input = h("input", { type: "number", min: SMALLEST_SIDE, max: setup.limits.side });
    input.addEventListener("change", () =>
      change((plan) => {
        input.value = clamp(Math.round(input.value) || plan[side], SMALLEST_SIDE, setup.limits.side);
        const size = { height: plan.height, width: plan.width, [side]: Number(input.value) };
        plan.resize(size.height, size.width);
      }),
    );
    return { side, input, label: h("label.stacked", null, t(`board.${side}`), input) };
  });

  const fold = (title, content) => h("details", null, h("summary", null, t(`board.${title}`)), content);
  const size = h(
    "div.row",
    null,
    sides.map(({ label }) => label),
  );
  const node = h("div.panel", null, tools, fold("passages", passages), fold("swapping", swaps), fold("size", size));
  node.update = (plan) => {
    const { roomsInPlay } = store.kit;
    const rooms = [...new Set([...roomsInPlay, ...plan.rooms])];
    refresh(tools, [roomsInPlay, roomsInPlay.map(roomOf)], () => toolbox(roomsInPlay));
    tools.firstChild.update();
    refresh(passages, [plan.passages, plan.rooms, plan.rooms.map(roomOf)], () => passageList(plan));
    refresh(swaps, [rooms, rooms.map(roomOf)], () => swapper(rooms));
    for (const { side, input } of sides) if (input.shown !== plan[side]) input.value = input.shown = plan[side];
  };
  return node;
}
