// Drawing a plan, with the findings on the squares that they concern. One square is one unit.

import { svg } from "./dom.js";
import { DOORS, NOTHING, STAIRS, isRoom, isStart } from "./plan.js";

const LETTER_WIDTH = 0.52; // of the type size, on average
const LARGEST_TYPE = 0.72;
const BASELINE = 0.33; // below the middle of a line

const tiles = (squares) => squares.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");
const treads = (squares) => squares.map(([row, column]) => `M${column} ${row + 1 / 6}h1m-1 .333h1m-1 .333h1`).join("");

/** The sides of these squares that face none of them. */
function outline(squares) {
  const own = new Set(squares.map(([row, column]) => `${row} ${column}`));
  const side = (row, column, down, across) =>
    own.has(`${row + down} ${column + across}`)
      ? ""
      : `M${column + Number(across > 0)} ${row + Number(down > 0)}${down ? "h1" : "v1"}`;
  return squares
    .flatMap(([row, column]) => Object.values(DOORS).map((way) => side(row, column, way[0], way[1])))
    .join("");
}

/** A room's name, on its widest row near the middle, in two lines if that makes it larger. */
function label(squares, name) {
  const middle = squares.reduce((sum, [row]) => sum + row, 0) / squares.length;
  const runs = [];
  for (const [row, column] of squares) {
    const run = runs.at(-1);
    if (run?.row === row && run.column + run.length === column) run.length += 1;
    else runs.push({ row, column, length: 1 });
  }
  const worth = (run) => run.length - Math.abs(run.row - middle) * 1.5;
  const run = runs.reduce((best, other) => (worth(other) > worth(best) ? other : best));
  const words = name.split(" ");
  const fit = (lines) =>
    Math.min(LARGEST_TYPE, (run.length - 0.5) / LETTER_WIDTH / Math.max(...lines.map((line) => line.length)));
  const lines = words
    .slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")])
    .reduce((best, other) => (fit(other) > fit(best) ? other : best), [name]);
  const size = fit(lines);
  return lines.map((line, at) =>
    svg(
      "text",
      {
        class: "room-name",
        x: run.column + run.length / 2,
        y: run.row + 0.5 + ((at - (lines.length - 1) / 2) * 1.1 + BASELINE) * size,
        "font-size": size,
      },
      line,
    ),
  );
}

function door([row, column, mark]) {
  const turn = Object.keys(DOORS).indexOf(mark) * 90;
  return svg(
    "g",
    { transform: `translate(${column + 0.5} ${row + 0.5}) rotate(${turn})` },
    svg("path", { class: "gap", d: "M-.38-.62h.76v.24h-.76z" }),
    svg("path", { class: "door", d: "M0-.42.3.1h-.6z" }),
  );
}

const disc = (classes, x, y, radius, text) =>
  svg(
    "g",
    { class: classes },
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x, y: y + radius * 1.45 * BASELINE, "font-size": radius * 1.45 }, text),
  );

/** `roomOf(id)` gives a room's name and colour; each of `flags` has a level, squares and a number. */
export function drawPlan(plan, roomOf, flags) {
  const rooms = Object.entries(plan.letters)
    .map(([letter, id]) => ({
      ...roomOf(id),
      closed: plan.closed.includes(id),
      squares: plan.squares((mark) => mark === letter),
    }))
    .filter((room) => room.squares.length);
  return [
    svg("path", { class: "nothing", d: tiles(plan.squares((mark) => mark === NOTHING)) }),
    svg("path", { class: "corridor", d: tiles(plan.squares((mark) => mark !== NOTHING && !isRoom(mark))) }),
    svg("path", { class: "stairs", d: treads(plan.squares((mark) => mark === STAIRS)) }),
    rooms.map(({ squares, colour, closed }) => [
      svg("path", { class: "floor", d: tiles(squares) }),
      svg("path", { class: "tint", d: tiles(squares), fill: closed ? "#777" : colour }),
    ]),
    rooms.map(({ squares }) => svg("path", { class: "wall", d: outline(squares) })),
    plan.squares((mark) => mark in DOORS).map(door),
    plan
      .squares(isStart)
      .map(([row, column, mark]) => disc(mark === "1" ? "start first" : "start", column + 0.5, row + 0.5, 0.4, mark)),
    flags.map(({ level, squares }) =>
      svg(
        "g",
        { class: `flag ${level}` },
        svg("path", { class: "wash", d: tiles(squares) }),
        svg("path", { class: "halo", d: outline(squares) }),
        svg("path", { class: "ring", d: outline(squares) }),
      ),
    ),
    rooms.map(({ squares, name }) => label(squares, name)),
    flags.map(({ level, squares: [[row, column]], number }) => disc(`pin ${level}`, column, row, 0.42, number)),
  ];
}
