// What thousands of simulated games say of this one.

import { lengthChart, roomChart, seatChart } from "./charts.js";
import { h, icon, show } from "./dom.js";
import { address, complaintsOf, follow, number, t } from "./net.js";
import { gameQuery, nameOf, store } from "./store.js";
import { findingList, heading, progress } from "./widgets.js";

function summary({ playable, findings, remarks, estimate, solutions, tables }) {
  const level = !playable
    ? "error"
    : [...findings, ...remarks].some((finding) => finding.level === "warning")
      ? "warning"
      : "good";
  const fact = (label, figure) => h("div", null, h("dt", null, t(`fairness.${label}`)), h("dd", null, figure));
  const range = (least, most) => (least === most ? number(least) : `${number(least)}–${number(most)}`);
  return h(
    `section.verdict.${level}`,
    null,
    h("span.badge", null, icon(level)),
    h("h2", null, t(`fairness.${level}`)),
    estimate &&
      h(
        "dl",
        null,
        fact("players", range(estimate.fewest_players, estimate.most_players)),
        fact("minutes", range(estimate.shortest_minutes, estimate.longest_minutes)),
        fact("solutions", number(solutions)),
        fact("games", number(tables.reduce((sum, table) => sum + table.games, 0))),
      ),
  );
}

/** Each power's share of wins at the table nearest to four, in the colour of a suspect who has it. */
function powerChart(tables) {
  const [table] = tables
    .filter(({ powers }) => powers)
    .sort((a, b) => Math.abs(a.players - 4) - Math.abs(b.players - 4));
  const rows = table?.powers.map(({ id, win_rate: share }) => ({
    name: t(`effects.does.${id}`),
    colour: store.kit.lists.suspect.cards.find(({ power }) => power.given === id)?.colour ?? "gray",
    share,
  }));
  return (
    table && [
      h("h2", null, t("effects.wins")),
      h("p.hint", null, t("effects.winsHint", { count: table.players })),
      h("div.panel", null, roomChart(rows)),
    ]
  );
}

function charts({ tables, binMinutes }) {
  const ceiling = Math.max(...tables.flatMap((table) => table.win_intervals.map(([, high]) => high)));
  const bins = Math.ceil((Math.max(...tables.map((table) => table.minutes.p90)) * 1.4) / binMinutes) || 1;
  const rooms = store.kit.lists.room.cards
    .filter(({ id }) => id in tables[0].room_visits)
    .map((card) => ({
      name: nameOf(card),
      colour: card.colour,
      share: tables.reduce((sum, table) => sum + table.room_visits[card.id], 0) / tables.length,
    }));
  const table = (figures) =>
    h(
      "li.panel",
      null,
      h("h3", null, t("fairness.table", { count: figures.players })),
      seatChart(figures, ceiling),
      h("p.hint", null, t("fairness.length", figures.minutes)),
      lengthChart(figures, bins, binMinutes),
      figures.events &&
        h(
          "p.hint",
          null,
          t("effects.figures", {
            count: Math.round(figures.events.per_game),
            minutes: figures.events.minutes_without.median,
          }),
        ),
    );
  return [
    h("h2", null, t("fairness.wins")),
    h("p.hint", null, t("fairness.winsHint")),
    h("ul.tables", null, tables.map(table)),
    powerChart(tables),
    rooms.length > 0 && [h("h2", null, t("fairness.visits")), h("div.panel", null, roomChart(rooms))],
  ];
}

export function fairnessScreen() {
  const result = h("div.result");
  let asked;

  async function update() {
    const url = address("/api/fairness", { ...gameQuery(), version: store.state.version, returns: store.returns });
    if (url === asked) return;
    asked = url;
    const working = progress(t("fairness.playing"));
    show(result, working);
    try {
      const verdict = await follow(url, () => url === asked && result.isConnected, working.set);
      if (verdict)
        show(
          result,
          summary(verdict),
          findingList([...verdict.findings, ...verdict.remarks]),
          verdict.tables.length > 0 && charts(verdict),
        );
    } catch (error) {
      if (url === asked) show(result, findingList(complaintsOf(error)));
    }
  }

  return Object.assign(h("div", null, heading("fairness"), result), { update });
}
