// A few questions about the printer, then the files.

import { clamp, h, icon, show } from "./dom.js";
import { address, complaintsOf, follow, number, setup, t } from "./net.js";
import { choose, order, store } from "./store.js";
import { button, findingList, gameLanguage, heading, options, progress, proof } from "./widgets.js";

const EXTRAS = ["booklet", "large_print", "tuck_box", "travel", "copy_shop"];
const MOST_SETS = 100;

const printing = () => ({ paper: setup.paper, ...store.choices.printing });
const set = (changes) => choose({ printing: { ...store.choices.printing, ...changes } });

function question(name, classes, values) {
  const list = values.map((value) => ({
    value,
    label: t(`print.${name}.${value || "usual"}`),
    hint: setup.words.print[`${name}Hints`]?.[value],
  }));
  return options(
    t(`print.${name}.ask`),
    classes,
    list,
    () => printing()[name] ?? values[0],
    (value) => set({ [name]: value }),
  );
}

function extras() {
  const list = EXTRAS.map((value) => ({ value, label: t(`print.extras.${value}`) }));
  const pick = (ticked) => set(Object.fromEntries(EXTRAS.map((name) => [name, ticked.includes(name) ? "1" : ""])));
  return options(
    t("print.extras.ask"),
    ".lines",
    list,
    () => EXTRAS.filter((name) => printing()[name]),
    pick,
    "checkbox",
  );
}

function sets() {
  const input = h("input", { type: "number", min: 1, max: MOST_SETS, value: printing().sets ?? 1 });
  input.addEventListener("change", () =>
    set({ sets: (input.value = clamp(Math.round(input.value) || 1, 1, MOST_SETS)) }),
  );
  return h("label.stacked.sets", null, t("print.sets"), input);
}

function delivery({ files, cardboard, paper, warnings }, query) {
  const link = (classes, file, ...label) =>
    h(`a${classes}`, { href: address(`/download/${file}`, query), download: true }, label);
  const megabytes = number(files["kit.pdf"] / 1e6, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  const parts = Object.keys(files).filter((file) => file.endsWith(".pdf") && file !== "kit.pdf");
  const sheets = (stock, count) => h("li", null, h("b", null, number(count)), " ", t(`print.${stock}`, { count }));
  return [
    h("ul.sheets", null, sheets("cardboard", cardboard), sheets("sheets", paper)),
    link(".button.primary.large", "kit.pdf", icon("download"), t("print.download"), h("small", null, megabytes)),
    h("p.hint", null, t("print.scale")),
    h(
      "p.parts",
      null,
      t("print.apart"),
      parts.map((file) => [" ", link("", file, t(`print.parts.${file.slice(0, -4)}`))]),
    ),
    findingList(warnings),
  ];
}

export function printScreen() {
  const first = [
    question("ink", ".wide", ["colour", "saver", "mono"]),
    question("backs", ".lines", ["none", "duplex", "duplex-short", "manual", "fold"]),
    question("paper", ".pills", setup.papers),
    gameLanguage(),
  ];
  const more = [
    question("card_size", ".pills", ["", ...setup.cardSizes]),
    question("board_pages", ".pills", ["", ...setup.boardPages]),
    extras(),
  ];
  const [picture, result] = [proof(".spread"), h("div.delivery", { "aria-live": "polite" })];
  const easel = h("div.easel", null, picture);
  picture.alt = t("print.picture");
  let asked;

  async function update() {
    for (const field of [...first, ...more]) field.update();
    const query = { ...order(), ...printing(), version: store.state.version };
    const url = address("/api/build", query);
    if (url === asked) return;
    asked = url;
    const working = progress(t("print.building"));
    show(result, working);
    easel.classList.add("stale");
    easel.hidden = false;
    try {
      const built = await follow(url, () => url === asked && result.isConnected, working.set);
      if (!built) return;
      show(result, delivery(built, query));
      picture.want(address("/download/preview.png", query));
      easel.classList.remove("stale");
    } catch (error) {
      if (url !== asked) return;
      easel.hidden = true;
      const again = () => ((asked = null), update());
      show(
        result,
        h("h2", null, t("print.refused")),
        findingList(complaintsOf(error)),
        button("", null, t("print.again"), again),
      );
    }
  }

  const node = h(
    "div",
    null,
    heading("print"),
    h(
      "div.split.even",
      null,
      h("div.panel", null, first, h("details", null, h("summary", null, t("print.more")), more, sets())),
      h("section.counter", { "aria-label": t("print.result") }, easel, result),
    ),
  );
  return Object.assign(node, { update });
}
