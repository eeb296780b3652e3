// The board editor: another design, or painting by pointer or keyboard, with the checker looking on.

import { STAMPS, boardTools, roomOf } from "./board_tools.js";
import { ARROW_KEYS, clamp, h, refresh, show, svg } from "./dom.js";
import { layoutEditor } from "./layout_editor.js";
import { drawPlan } from "./map.js";
import { t } from "./net.js";
import { tell } from "./news.js";
import { DOORS, NOTHING, Plan, STAIRS, isRoom, isStart } from "./plan.js";
import { edit } from "./saving.js";
import { reviewSoon, store } from "./store.js";
import { button, confirmed, findingList, heading, partProof, progress } from "./widgets.js";

/** A painted plan that no file can hold yet: `{board, refusal, boardLook, before}`. It outlives the screen. */
let unfinished = null;

export const hasUnfinishedPlan = () => Boolean(unfinished);

/** Give up the whole of it, or only its last stroke. */
export function discardUnfinishedPlan(whole = true) {
  unfinished = whole ? null : unfinished.before;
  store.onChange();
}

function describe(plan, row, column) {
  const mark = plan.at(row, column);
  const roomAt = (down, across) => roomOf(plan.letters[plan.at(row + down, column + across)]).name;
  let what = t(mark === NOTHING ? "board.empty" : "board.corridor");
  if (mark === STAIRS) what = t("layout.stairs");
  if (isRoom(mark)) what = roomAt(0, 0);
  if (isStart(mark)) what = t("board.startNumber", { number: mark });
  if (mark in DOORS) what = t("board.doorOf", { room: roomAt(...DOORS[mark]) });
  return t("board.square", { row: row + 1, column: column + 1, what });
}

export function boardScreen() {
  let plan = null;
  let source = null; // the review, or the unfinished plan, that the plan on the screen was taken from
  let touched = false; // whether it has been painted on since
  let stroke = null;
  let cursor = [0, 0];
  let upheavals = store.upheavals;
  let designing = false;
  let painting = hasUnfinishedPlan(); // on the plan that a layout gives, which the first stroke replaces
  // Until the plan has caught up with an undo or an outside change, a stroke would bring the old board back.
  const ready = () => Boolean(plan && source) && !designing && upheavals === store.upheavals;

  const [drawing, pointer] = [svg("g"), svg("rect", { class: "cursor", width: 1, height: 1 })];
  const map = svg(
    "svg",
    { class: "map", tabindex: 0, role: "application", "aria-label": t("board.map") },
    drawing,
    pointer,
  );
  const [where, findings] = [h("p.where", { "aria-live": "polite" }), h("div")];
  const real = partProof("board", t("board.printed"));
  const working = progress(t("board.designing"));
  const redesign = button(".primary", "dice", t("board.design"), async () => {
    if (designing) return;
    designing = true;
    if (await edit({ edit: "design", seed: Math.floor(Math.random() * 2 ** 31) })) [unfinished, plan] = [null, null];
    designing = false;
    reviewSoon(0);
  });
  const tools = boardTools((change) => ready() && (change(plan), save()));
  const editor = h("div.editor", null, tools, h("div.table", null, map, where));
  const layout = layoutEditor();
  const inRows = () => Boolean(store.kit.layout) && !painting;
  const switchView = button("", null, null, async (event) => {
    if (event.detail > 1) return;
    painting = inRows();
    if (!painting && hasUnfinishedPlan() && !(await confirmed(t("board.leave"), t("board.stay"), t("board.discard"))))
      painting = true;
    else if (!painting) {
      unfinished = null;
      if (!store.kit.layout) await edit({ edit: "lay-out" });
    }
    store.onChange();
  });
  const printed = h("figure.table", null, real, h("figcaption", null, t("board.printed")));
  const without = h("p.note-line", null, t("board.none"));

  async function save() {
    if (!ready()) return;
    const board = structuredClone({ rows: plan.rows, ...plan });
    const { rows, letters, passages } = board;
    const onRefusal = (refusal) =>
      (unfinished = { board, refusal, boardLook: store.kit.boardLook, before: unfinished });
    touched = true;
    if (!(await edit({ edit: "board", rows, letters, passages }, { merge: "board", onRefusal }))) return;
    unfinished = null;
    reviewSoon(0);
  }

  function point(row, column) {
    cursor = [clamp(row, 0, plan.height - 1), clamp(column, 0, plan.width - 1)];
    pointer.setAttribute("y", cursor[0]);
    pointer.setAttribute("x", cursor[1]);
    where.textContent = describe(plan, ...cursor);
  }

  function paint(row, column) {
    const { tool } = tools;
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
    stroke = { before: structuredClone(plan.marks), last: squareOf(event) };
    paint(...stroke.last);
  });
  map.addEventListener("pointermove", (event) => {
    const square = squareOf(event);
    if (!plan || (stroke && STAMPS.includes(tools.tool))) return;
    if (!stroke) return String(square) !== String(cursor) && point(...square);
    // Side by side, square by square: a quick or slanting stroke must not leave a room in pieces.
    while (String(stroke.last) !== String(square)) {
      const gaps = square.map((goal, axis) => goal - stroke.last[axis]);
      const axis = Math.abs(gaps[0]) > Math.abs(gaps[1]) ? 0 : 1;
      stroke.last[axis] += Math.sign(gaps[axis]);
      paint(...stroke.last);
    }
  });
  // The browser has taken the finger for a swipe that scrolls.
  map.addEventListener("pointercancel", () => stroke && ((plan.marks = stroke.before), drawMap()));
  map.addEventListener("lostpointercapture", () => {
    if (stroke && String(stroke.before) !== String(plan.marks)) save();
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
    const refusal = unfinished?.refusal;
    const { findings = [], remarks = [] } = store.review ?? {};
    const stray = refusal?.complaints.map((complaint, at) => ({ ...complaint, squares: at ? [] : refusal.squares }));
    const found = stray ?? [
      ...findings.filter(({ level, squares }) => level === "error" || squares?.length),
      ...remarks.filter(({ code }) => code !== "long-name"),
    ];
    let number = 0;
    return found.map((finding) => ({ ...finding, number: finding.squares?.length ? (number += 1) : null }));
  }

  function drawMap() {
    const flags = flagged().filter((finding) => finding.number);
    map.setAttribute("viewBox", `-.5 -.5 ${plan.width + 1} ${plan.height + 1}`);
    refresh(drawing, [plan, flags, Object.values(plan.letters).map(roomOf)], () => drawPlan(plan, roomOf, flags));
  }

  function update() {
    const { review } = store;
    const fresh = review?.version === store.state.version;
    if (unfinished && unfinished.boardLook !== store.kit.boardLook) {
      unfinished = null;
      tell([{ level: "warning", cause: t("board.overtaken") }]);
    }
    if (upheavals !== store.upheavals) [upheavals, source, stroke] = [store.upheavals, null, null];
    const latest = unfinished ?? (fresh && review);
    if (latest && (latest !== source || touched) && !stroke && !store.saving)
      [source, plan, touched] = [latest, latest.board && new Plan(latest.board), false];
    editor.setAttribute("aria-busy", !ready());
    const errors = review?.findings.some(({ level }) => level === "error");
    working.hidden = !designing && Boolean(source) && (fresh || Boolean(plan));
    editor.hidden = fresh ? !review.board : !review?.board;
    without.hidden = !fresh || Boolean(review.board) || errors;
    redesign.hidden = !without.hidden;
    printed.hidden = editor.hidden && without.hidden;
    layout.hidden = !inRows() || !store.kit.usesBoard;
    editor.hidden ||= inRows();
    switchView.hidden = !store.kit.usesBoard;
    refresh(switchView, inRows(), () => t(inRows() ? "layout.paint" : "layout.offer"));
    refresh(lead, inRows(), () => t(inRows() ? "layout.lead" : "board.lead"));
    redesign.classList.toggle("primary", !inRows());
    if (!layout.hidden) layout.update();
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
    tools.update(plan);
  }

  const title = heading("board");
  const lead = title.lastChild;
  const node = h(
    "div.board",
    null,
    h("div.headline", null, title, h("div.row", null, switchView, redesign)),
    without,
    h("div.drafting", null, editor, layout, printed),
    h("div.remarks", { tabindex: 0, role: "status" }, working, findings),
  );
  return Object.assign(node, { update });
}
