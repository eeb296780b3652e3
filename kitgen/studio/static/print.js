// A few questions about the printer, then the files.

import { clamp, h, icon, show } from "./dom.js";
import { address, complaintsOf, follow, number, setup, t } from "./net.js";
import { choose } from "./saving.js";
import { order, store } from "./store.js";
import { finishTyping, savedWhenFinished } from "./text_field.js";
import { button, findingList, gameLanguage, heading, options, progress, proof } from "./widgets.js";

const EXTRAS = ["booklet", "large_print", "tuck_box", "gift_box", "travel", "copy_shop"];
const MOST_SETS = 100;

const printing = () => ({ paper: setup.paper, ...store.choices.printing });
const set = (changes) => choose({ printing: changes });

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
  const input = h("input", { type: "number", min: 1, max: MOST_SETS });
  const body = (value) => ({ edit: "choose", printing: { sets: String(clamp(Math.round(value) || 1, 1, MOST_SETS)) } });
  const update = savedWhenFinished(input, body, () => printing().sets ?? "1");
  input.addEventListener("change", finishTyping); // the arrows beside the number
  return Object.assign(h("label.stacked.sets", null, t("print.sets"), input), { update });
}

/** `onclick(event, file)` sees each download first. */
function delivery({ files, cardboard, paper, warnings, remarks }, query, onclick) {
  const link = (classes, file, ...label) => {
    const href = address(`/download/${file}`, query);
    return h(
      `a${classes}`,
      { href, download: true, "data-key": file, onclick: (event) => onclick(event, file) },
      label,
    );
  };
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
    findingList([...warnings, ...remarks]),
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
    sets(),
  ];
  const [picture, result] = [proof(".spread"), h("div.delivery", { "aria-live": "polite" })];
  const working = progress(t("print.building"));
  const easel = h("div.easel", null, picture, working);
  picture.alt = t("print.picture");
  const query = () => ({ ...order(), ...printing(), version: store.state.version, returns: store.returns });
  let asked, built;
  let wanted = null; // the file that was clicked on before it was ready

  // The links stay where they are while the pages are laid out again, so that a hurried click still finds one.
  function download(event, file) {
    finishTyping();
    if (!store.saving && built === address("/api/build", query())) return;
    event.preventDefault();
    wanted = file;
  }

  function handOver() {
    const link = wanted && result.querySelector(`[data-key="${wanted}"]`);
    wanted = null;
    link?.click();
  }

  async function update() {
    for (const field of [...first, ...more]) field.update();
    const [asking, url] = [query(), address("/api/build", query())];
    const stale = store.saving || url !== built;
    counter.classList.toggle("stale", stale);
    working.hidden = !stale;
    if (!stale) handOver();
    if (url === asked || store.saving) return;
    [asked, built, easel.hidden] = [url, null, false];
    if (!result.querySelector("a")) show(result);
    working.set(0);
    try {
      const files = await follow(url, () => url === asked && result.isConnected, working.set);
      if (!files) return;
      built = url;
      show(result, delivery(files, asking, download));
      picture.want(address("/download/preview.png", asking));
      store.onChange();
    } catch (error) {
      if (url !== asked) return;
      [easel.hidden, wanted] = [true, null];
      const again = () => ((asked = null), update());
      show(
        result,
        h("h2", null, t("print.refused")),
        findingList(complaintsOf(error)),
        button("", null, t("print.again"), again),
      );
    }
  }

  const counter = h("section.counter", { "aria-label": t("print.result") }, easel, result);
  const node = h(
    "div",
    null,
    heading("print"),
    h(
      "div.split.even",
      null,
      h("div.panel", null, first, h("details", null, h("summary", null, t("print.more")), more)),
      counter,
    ),
  );
  return Object.assign(node, { update });
}
