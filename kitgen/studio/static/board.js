// The board editor: another design, or painting by pointer or keyboard, with the checker looking on.

import { ARROW_KEYS, clamp, h, refresh, show, svg } from "./dom.js";
import { drawPlan } from "./map.js";
import { Refusal, setup, t } from "./net.js";
import { DOORS, NOTHING, Plan, isRoom, isStart } from "./plan.js";
import { edit, nameOf, reviewSoon, store } from "./store.js";
import { attempt, button, findingList, heading, iconButton, options, partProof, progress } from "./widgets.js";

const BRUSHES = ["corridor", "nothing"];
const STAMPS = ["door", "start", "first"];
const SMALLEST_SIDE = 4;

function roomOf(id) {
  const card = store.kit.lists.room.cards.find((each) => each.id === id);
  return card ? { name: nameOf(card), colour: card.colour } : { name: t("board.vacant"), colour: "#777777" };
}

function describe(plan, row, column) {
  const mark = plan.at(row, column);
  const roomAt = (down, across) => roomOf(plan.letters[plan.at(row + down, column + across)]).name;
  let what = t(mark === NOTHING ? "board.empty" : "board.corridor");
  if (isRoom(mark)) what = roomAt(0, 0);
  if (isStart(mark)) what = t("board.startNumber", { number: mark });
  if (mark in DOORS) what = t("board.doorOf", { room: roomAt(...DOORS[mark]) });
  return t("board.square", { row: row + 1, column: column + 1, what });
}

export function boardScreen() {
  let plan = null;
  let refusal = null; // why the plan on the screen is not saved
  let source = null; // the review that the plan came from
  let stroke = null;
  let tool = BRUSHES[0];
  let cursor = [0, 0];
  let upheavals = store.upheavals;
  let designing = false;
  // Until the plan has caught up with an undo or an outside change, a stroke would bring the old board back.
  const ready = () => Boolean(plan && source) && !designing && upheavals === store.upheavals;

  const [drawing, pointer] = [svg("g"), svg("rect", { class: "cursor", width: 1, height: 1 })];
  const map = svg(
    "svg",
    { class: "map", tabindex: 0, role: "application", "aria-label": t("board.map") },
    drawing,
    pointer,
  );
  const [where, tools, passages, size, findings] = [
    h("p.where", { "aria-live": "polite" }),
    h("div"),
    h("div"),
    h("div.row"),
    h("div"),
  ];
  const real = partProof("board", t("board.printed"));
  const working = progress(t("board.designing"));
  const redesign = button(".primary", "dice", t("board.design"), async () => {
    if (designing) return;
    designing = true;
    if (await attempt(edit({ edit: "design", seed: Math.floor(Math.random() * 2 ** 31) })))
      [refusal, plan] = [null, null];
    designing = false;
    reviewSoon(0);
  });
  const editor = h(
    "div.editor",
    null,
    h(
      "div.panel",
      null,
      tools,
      h("details", null, h("summary", null, t("board.passages")), passages),
      h("details", null, h("summary", null, t("board.size")), size),
    ),
    h("div.table", null, map, where),
  );
  const printed = h("figure.table", null, real, h("figcaption", null, t("board.printed")));
  const without = h("p.note-line", null, t("board.none"));

  async function save() {
    if (!ready()) return;
    const answer = await edit(
      { edit: "board", rows: plan.rows, letters: plan.letters, passages: plan.passages },
      "board",
    );
    if (!answer) return;
    refusal = answer instanceof Refusal ? answer : null;
    if (!refusal) reviewSoon(0);
  }

  function point(row, column) {
    cursor = [clamp(row, 0, plan.height - 1), clamp(column, 0, plan.width - 1)];
    pointer.setAttribute("y", cursor[0]);
    pointer.setAttribute("x", cursor[1]);
    where.textContent = describe(plan, ...cursor);
  }

  function paint(row, column) {
    const done = plan.paint(tool, row, column);
    point(row, column);
    if (!done && STAMPS.includes(tool)) where.textContent = t(tool === "door" ? "board.doorHint" : "board.startHint");
    drawMap();
  }

  const squareOf = (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
    return [Math.floor(y), Math.floor(x)];
  };
  map.addEventListener("pointerdown", (event) => {
    if (event.button || !ready()) return;
    map.setPointerCapture(event.pointerId);
    stroke = { before: plan.rows.join(), last: squareOf(event) };
    paint(...stroke.last);
  });
  map.addEventListener("pointermove", (event) => {
    const square = squareOf(event);
    if (!plan || (stroke && STAMPS.includes(tool))) return;
    if (!stroke) return String(square) !== String(cursor) && point(...square);
    // Side by side, square by square: a quick or slanting stroke must not leave a room in pieces.
    while (String(stroke.last) !== String(square)) {
      const gaps = square.map((goal, axis) => goal - stroke.last[axis]);
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      stroke.last[axis] += Math.sign(gaps[axis]);
      paint(...stroke.last);
    }
  });
  map.addEventListener("lostpointercapture", () => {
    if (stroke && stroke.before !== plan.rows.join()) save();
    stroke = null;
  });
  map.addEventListener("keydown", (event) => {
    const way = ARROW_KEYS[event.key];
    if (!ready() || (!way && event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    if (way) point(cursor[0] + way[0], cursor[1] + way[1]);
    if (way && !event.shiftKey) return;
    paint(...cursor);
    save();
  });

  function flagged() {
    const stray = refusal?.complaints.map((complaint, at) => ({ ...complaint, squares: at ? [] : refusal.squares }));
    const found =
      stray ?? store.review?.findings.filter(({ level, squares }) => level === "error" || squares?.length) ?? [];
    let number = 0;
    return found.map((finding) => ({ ...finding, number: finding.squares?.length ? (number += 1) : null }));
  }

  function drawMap() {
    const flags = flagged().filter((finding) => finding.number);
    map.setAttribute("viewBox", `-.5 -.5 ${plan.width + 1} ${plan.height + 1}`);
    refresh(drawing, [plan, flags, Object.values(plan.letters).map(roomOf)], () => drawPlan(plan, roomOf, flags));
  }

  function toolbox() {
    const chip = (classes, colour) => {
      const node = h(`span.chip${classes}`, { "aria-hidden": "true" });
      if (colour) node.style.background = colour;
      return node;
    };
    const list = [
      ...[...BRUSHES, ...STAMPS].map((value) => ({ value, label: t(`board.${value}`), picture: chip(`.${value}`) })),
      ...store.kit.lists.room.cards.map((card) => ({
        value: `room:${card.id}`,
        label: nameOf(card),
        picture: chip("", card.colour),
      })),
    ];
    if (!list.some(({ value }) => value === tool)) tool = BRUSHES[0];
    return options(
      t("board.tools"),
      ".tools",
      list,
      () => tool,
      (value) => (tool = value),
    );
  }

  function passageList() {
    const ends = [0, 1].map((end) =>
      h(
        "select",
        { "aria-label": t(end ? "board.to" : "board.from"), "data-key": `end-${end}` },
        plan.rooms.map((id, at) => h("option", { value: id, selected: at === end }, roomOf(id).name)),
      ),
    );
    const change = (list) => ((plan.passages = list), save());
    const item = (pair) => {
      const name = pair.map((id) => roomOf(id).name).join(" ↔ ");
      return h(
        "li",
        null,
        name,
        iconButton("bin", t("board.removePassage", { name }), () =>
          change(plan.passages.filter((other) => String(other) !== String(pair))),
        ),
      );
    };
    const add = button(
      ".small",
      "plus",
      t("board.addPassage"),
      () => change([...plan.passages, ends.map((end) => end.value)]),
      { "data-key": "add" },
    );
    return [h("ul.passages", null, plan.passages.map(item)), h("div.new-passage", null, ends, add)];
  }

  const sideField = (side) => {
    const onchange = (event) => {
      const sides = {
        height: plan.height,
        width: plan.width,
        [side]: clamp(Math.round(event.target.value) || plan[side], SMALLEST_SIDE, setup.limits.side),
      };
      event.target.value = sides[side];
      plan.resize(sides.height, sides.width);
      save();
    };
    return h(
      "label.stacked",
      null,
      t(`board.${side}`),
      h("input", {
        type: "number",
        min: SMALLEST_SIDE,
        max: setup.limits.side,
        value: plan[side],
        onchange,
        "data-key": side,
      }),
    );
  };

  function update() {
    const { review } = store;
    const fresh = review?.version === store.state.version;
    if (upheavals !== store.upheavals) [upheavals, refusal, source, stroke] = [store.upheavals, null, null, null];
    if (fresh && review !== source && !refusal && !stroke && !store.saving)
      [source, plan] = [review, review.board && new Plan(review.board)];
    editor.setAttribute("aria-busy", !ready());
    const errors = review?.findings.some(({ level }) => level === "error");
    working.hidden = !designing && Boolean(source) && (fresh || Boolean(plan));
    editor.hidden = fresh ? !review.board : !review?.board;
    without.hidden = !fresh || Boolean(review.board) || errors;
    redesign.hidden = !without.hidden;
    printed.hidden = editor.hidden && without.hidden;
    const found = flagged();
    refresh(findings, [found, Boolean(plan)], () =>
      findingList(
        found.length || !plan ? found : [{ level: "good", cause: t("board.sound"), cure: t("board.soundHint") }],
        (finding) => finding.number,
      ),
    );
    if (fresh && !printed.hidden) real.update();
    if (!plan) return;
    drawMap();
    if (!where.textContent) show(where, t("board.keys"));
    refresh(
      tools,
      store.kit.lists.room.cards.map((card) => [card.id, nameOf(card), card.colour]),
      toolbox,
    );
    tools.firstChild.update();
    refresh(passages, [plan.passages, plan.rooms.map(roomOf)], passageList);
    refresh(size, [plan.width, plan.height], () => ["width", "height"].map(sideField));
  }

  function discard() {
    if (!refusal) return false;
    [refusal, source] = [null, null];
    store.onChange();
    return true;
  }

  const node = h(
    "div.board",
    null,
    h("div.headline", null, heading("board"), redesign),
    without,
    h("div.drafting", null, editor, printed),
    h("div.remarks", { tabindex: 0, role: "status" }, working, findings),
  );
  return Object.assign(node, { update, discard, hasDraft: () => Boolean(refusal) });
}
