// The user's own house: rooms are dragged into rows, or picked up and put down by click, tap or key.

import { roomOf } from "./board_tools.js";
import { ARROW_KEYS, h, refresh, show } from "./dom.js";
import { Layout } from "./layout.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { savedWhenFinished } from "./text_field.js";
import { button } from "./widgets.js";

const DRAG_PIXELS = 6;

const keyOf = ({ storey, row, column }) => `${storey} ${row} ${column}`;
const around = (count) => Array.from({ length: count + 2 }, (_, at) => at - 1);

export function layoutEditor() {
  const [storeys, spares, tools] = [h("div.storeys"), h("div.spares"), h("div.row")];
  const said = h("p.hint", { role: "status" });
  let held = null; // the room that has been picked up
  let resized = false; // since then: a click on another room then picks that up, and swaps nothing
  let grids = [];
  let moved = null; // the room that the focus follows
  let dragged = false;

  /** Apply a function to the layout as it is when its turn comes, and save the result. */
  function change(how) {
    const complete = () => {
      const layout = new Layout(store.kit.layout ?? []);
      if (store.kit.layout) how(layout);
      return { storeys: layout.storeys };
    };
    return edit({ edit: "layout" }, { complete });
  }

  function hold(room) {
    [held, resized] = [room, false];
    store.onChange();
  }

  async function put(room, spot) {
    hold(null);
    if (await change((layout) => layout.move(room, spot))) moved = room;
  }

  /** `room` is empty for a vacant cell, and `spot` is missing for a room that is not in the house. */
  function roomButton(classes, room, spot, label, content) {
    const node = h(
      `button${classes}`,
      { type: "button", "aria-label": label, "data-key": spot ? keyOf(spot) : room, "data-room": room || null },
      content,
    );
    node.spot = spot;
    if (room) node.style.setProperty("--room", roomOf(room).colour);
    node.addEventListener("click", (event) => {
      if (dragged && event.detail) return;
      if (held && held !== room && spot && !(resized && room)) put(held, spot);
      else hold(held === room ? null : room || null);
    });
    node.addEventListener("pointerdown", (event) => ((dragged = false), room && !event.button && drag(event, room)));
    return node;
  }

  function drag(start, room) {
    const [source, ghost] = [start.currentTarget, h("div.carried", { "aria-hidden": "true" }, roomOf(room).name)];
    const listening = new AbortController();
    let target = null;
    const on = (name, handler) => addEventListener(name, handler, { signal: listening.signal });
    const end = () => (listening.abort(), ghost.remove(), target?.classList.remove("over"));
    ghost.style.setProperty("--room", roomOf(room).colour);
    on("pointermove", ({ clientX: x, clientY: y }) => {
      dragged ||= Math.hypot(x - start.clientX, y - start.clientY) > DRAG_PIXELS;
      if (!dragged) return;
      document.body.append(ghost);
      Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
      target?.classList.remove("over");
      target = document.elementFromPoint(x, y)?.closest(".cell");
      target?.classList.add("over");
    });
    on("pointerup", () => (end(), target && target.dataset.room !== source.dataset.room && put(room, target.spot)));
    on("pointercancel", end);
  }

  /** A storey's cells, within a rim of empty ones where a new row or column can begin. */
  function cellsOf(layout, storey, { rows }) {
    return around(rows.length).flatMap((row) =>
      around(rows[0].length).map((column) => {
        const spot = { storey, row, column };
        const room = layout.at(spot);
        const isRim = rows[row]?.[column] === undefined;
        const joins = (down, across) =>
          room && layout.at({ storey, row: row + down, column: column + across }) === room;
        const isClosed = room && !store.kit.roomsInPlay.includes(room);
        const name = room && (isClosed ? t("layout.closed", roomOf(room)) : roomOf(room).name);
        const what = name || t(isRim ? "layout.outside" : "board.empty");
        const classes = {
          ".room": room,
          ".rim": isRim,
          ".closed": isClosed,
          ".joins-right": joins(0, 1),
          ".joins-down": joins(1, 0),
        };
        return roomButton(
          `.cell${Object.keys(classes)
            .filter((each) => classes[each])
            .join("")}`,
          room,
          spot,
          t("board.square", { row: row + 1, column: column + 1, what }),
          room && keyOf(layout.cellsOf(room)[0]) === keyOf(spot) && h("span", null, name),
        );
      }),
    );
  }

  function storeyGrid(storey) {
    const name = h("input", { name: "storey", autocomplete: "off" });
    const follow = savedWhenFinished(
      name,
      (value) => ({ edit: "storey", storey, value }),
      () => store.kit?.layout?.[storey]?.name,
    );
    const label = h("label.stacked", null, t(storey ? "layout.lowerName" : "layout.upperName"), name);
    const grid = h("div.cells", { role: "group" });
    const node = h("div.storey", null, label, grid);
    node.update = (layout) => {
      const own = store.kit.layout[storey];
      label.hidden = !own.name;
      follow();
      grid.setAttribute("aria-label", own.name || t("layout.house"));
      grid.style.setProperty("--columns", own.rows[0].length);
      grid.style.setProperty("--rows", own.rows.length);
      refresh(grid, [own.rows, own.rows.flat().map(roomOf), store.kit.roomsInPlay], () => cellsOf(layout, storey, own));
      // One stop for the Tab key in each storey; the arrows do the rest.
      const stop = grid.querySelector(":focus") ?? grid.querySelector(".room");
      for (const cell of grid.children) cell.tabIndex = cell === stop ? 0 : -1;
    };
    return node;
  }

  function onkeydown(event) {
    if (event.key === "Escape" && held) hold(null);
    const [{ spot }, way] = [event.target, ARROW_KEYS[event.key]];
    if (!spot || !way) return;
    event.preventDefault();
    const inColumn = (storey) =>
      [...storeys.querySelectorAll(".cell")].filter(
        (cell) => cell.spot.storey === storey && cell.spot.column <= spot.column,
      );
    const find = (wanted) => storeys.querySelector(`[data-key="${keyOf(wanted)}"]`);
    const next = find({ ...spot, row: spot.row + way[0], column: spot.column + way[1] });
    const beyond = way[0] ? inColumn(spot.storey + way[0]).findLast((cell) => way[0] < 0 || cell.spot.row < 0) : null;
    (next ?? beyond)?.focus();
    store.onChange();
  }

  function toolButtons(layout) {
    const tool = (key, how, enabled = true) =>
      button(".small", null, t(`layout.${key}`), () => enabled && ((resized = true), change(how)), {
        "data-key": key,
        "aria-disabled": String(!enabled),
      });
    const [room, size] = [held, held ? layout.cellsOf(held).length : 0];
    const toggle = (event) =>
      event.detail < 2 &&
      change((now) => (now.names.length > 1 ? now.join() : now.split(setup.storeyNames[store.languages[0]])));
    return [
      tool("wider", (now) => now.grow(room, "column"), size > 0),
      tool("deeper", (now) => now.grow(room, "row"), size > 0),
      tool("smaller", (now) => now.shrink(room), size > 1),
      button(
        ".small.storey-count",
        null,
        t(layout.names.length > 1 ? "layout.oneStorey" : "layout.twoStoreys"),
        toggle,
        { "data-key": "storeys" },
      ),
    ];
  }

  const node = h("section.panel.layout", { "aria-label": t("layout.house"), onkeydown }, said, storeys, spares, tools);
  node.update = () => {
    const layout = new Layout(store.kit.layout);
    const rooms = store.kit.lists.room.cards.map(({ id }) => id);
    const outside = rooms.filter((room) => !layout.cellsOf(room).length);
    if (!rooms.includes(held) && !layout.cellsOf(held).length) held = null;
    if (grids.length !== layout.names.length) show(storeys, (grids = layout.names.map((_, at) => storeyGrid(at))));
    for (const grid of grids) grid.update(layout);
    refresh(
      spares,
      [outside, outside.map(roomOf)],
      () =>
        outside.length > 0 && [
          h("span", null, t("layout.spare")),
          outside.map((room) => roomButton(".room.small", room, null, null, roomOf(room).name)),
        ],
    );
    refresh(tools, [held, layout.cellsOf(held).length, layout.names.length], () => toolButtons(layout));
    const hint = held && !resized ? t("layout.held", roomOf(held)) : t("layout.how");
    refresh(said, hint, () => hint);
    node.classList.toggle("holding", Boolean(held));
    for (const each of node.querySelectorAll("[data-room]"))
      each.setAttribute("aria-pressed", each.dataset.room === held);
    if (moved && !store.draft)
      storeys.querySelector(`[data-room="${CSS.escape(moved)}"]`)?.focus({ preventScroll: true });
    moved = null;
  };
  return node;
}
