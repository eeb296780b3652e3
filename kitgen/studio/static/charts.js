// The fairness charts. Each carries its figures in words too.

import { h, svg } from "./dom.js";
import { percent, t } from "./net.js";

const [WIDTH, TOP] = [240, 18];

const chart = (height, label, ...marks) =>
  svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, marks);

/** A bar for each seat with its interval, against the line of a fair share. */
export function seatChart({ players, win_rate: rates, win_intervals: intervals, favoured }, ceiling) {
  const [floor, slot] = [124, WIDTH / players];
  const [width, isCrowded] = [Math.min(28, slot * 0.72), players > 6];
  const y = (rate) => floor - (rate / ceiling) * (floor - TOP);
  const bars = rates.map((rate, seat) => {
    const [x, [low, high]] = [slot * (seat + 0.5), intervals[seat].map(y)];
    return [
      svg("rect", {
        class: favoured.includes(seat) ? "seat lucky" : "seat",
        x: x - width / 2,
        y: y(rate),
        width,
        height: floor - y(rate),
        rx: 3,
      }),
      svg("path", { class: "whisker", d: `M${x - 4} ${low}h8m-4 0V${high}m-4 0h8` }),
      svg("text", { class: "figure", x, y: Math.min(high, y(1 / players)) - 6 }, percent(rate)),
      svg("text", { x, y: floor + 16 }, isCrowded ? seat + 1 : t("fairness.seat", { seat: seat + 1 })),
    ];
  });
  const words = rates.map((rate, seat) => t("fairness.seatWins", { seat: seat + 1, rate: percent(rate) })).join(" ");
  return chart(
    floor + 22,
    words,
    bars,
    svg("path", { class: "share", d: `M0 ${y(1 / players)}H${WIDTH}` }),
    svg("path", { class: "axis", d: `M0 ${floor}H${WIDTH}` }),
  );
}

export function lengthChart({ histogram, minutes }, bins, binMinutes) {
  const [floor, left, slot] = [50, 6, (WIDTH - 12) / bins];
  const most = Math.max(1, ...histogram);
  const bars = histogram.slice(0, bins).map((games, at) => {
    const height = (games / most) * (floor - 4);
    return svg("rect", { class: "bin", x: left + at * slot, y: floor - height, width: slot * 0.88, height });
  });
  const every = [3, 6, 12, 24, 48].find((step) => bins / step <= 5) ?? bins;
  const ticks = Array.from({ length: Math.ceil(bins / every) }, (_, at) =>
    svg("text", { x: left + at * every * slot, y: floor + 15 }, at * every * binMinutes),
  );
  return chart(
    floor + 20,
    t("fairness.length", minutes),
    bars,
    ticks,
    svg("path", { class: "axis", d: `M0 ${floor}H${WIDTH}` }),
  );
}

/** Rooms or powers, as `{name, colour, share}`. */
export function roomChart(rooms) {
  const most = Math.max(...rooms.map((room) => room.share));
  const row = ({ name, colour, share }) => {
    const bar = h("span");
    Object.assign(bar.style, { width: `${(share / most) * 100}%`, background: colour });
    return h("li", null, h("span", null, name), h("span.track", null, bar), h("b", null, percent(share)));
  };
  return h("ul.visits", null, rooms.map(row));
}
