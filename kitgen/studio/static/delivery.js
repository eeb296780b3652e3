// Files being made, with their progress, then their links or the reasons why there are none.

import { h, icon, show } from "./dom.js";
import { address, complaintsOf, follow, number, t } from "./net.js";
import { printQuery } from "./print_options.js";
import { settled } from "./saving.js";
import { store } from "./store.js";
import { finishTyping } from "./text_field.js";
import { button, findingList, heading, progress, proof } from "./widgets.js";

const making = (product, query) => address(product === "game" ? "/api/build" : `/api/make/${product}`, query);
const fileAddress = (product, file, query) =>
  address(product === "game" ? `/download/${file}` : `/made/${product}/${file}`, query);

/** `link(classes, file, ...label)` makes each download. */
function files(screen, { files, cardboard, paper, warnings, remarks = [], size }, link) {
  const main = "kit.pdf" in files ? "kit.pdf" : "puzzles.pdf";
  const megabytes = number(Math.max(0.1, files[main] / 1e6), {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  const parts = Object.keys(files).filter((file) => file.endsWith(".pdf") && file !== main);
  const sheets = (stock, count) =>
    count > 0 && h("li", null, h("b", null, number(count)), " ", t(`print.${stock}`, { count }));
  return [
    size && h("p.size", null, t("hunt.size", { ...size, count: size.teams })),
    h("ul.sheets", null, sheets("cardboard", cardboard), sheets("sheets", paper)),
    link(".button.primary.large", main, icon("download"), t(`${screen}.download`), h("small", null, megabytes)),
    h("p.hint", null, t(`${screen}.scale`)),
    h(
      "p.parts",
      null,
      t(`${screen}.apart`),
      parts.map((file) => [" ", link("", file, t(`print.parts.${file.slice(0, -4)}`))]),
    ),
    findingList([...warnings, ...remarks]),
  ];
}

/** The picture and the files of a screen's product, made again whenever something changes. */
function counter(screen) {
  const [picture, result] = [proof(".spread"), h("div.delivery", { "aria-live": "polite" })];
  const working = progress(t("print.building"));
  const easel = h("div.easel", null, picture, working);
  const node = h("section.counter", { "aria-label": t("print.result") }, easel, result);
  picture.alt = t(`${screen}.picture`);
  let product = screen === "print" ? "game" : screen;
  let asked, built;
  let wanted = null; // the file that was clicked on before it was ready
  let pressed = null; // the file whose link has the button down on it
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    result.addEventListener(name, () => (pressed = null));
  }

  // The links stay where they are while the pages are laid out again, so that a hurried click still finds one.
  function download(event, file) {
    finishTyping();
    if (!store.saving && built === making(product, printQuery())) return;
    event.preventDefault();
    wanted = file;
  }

  function handOver() {
    const link = wanted && result.querySelector(`[data-key="${wanted}"]`);
    wanted = null;
    link?.click();
  }

  function refusal(complaints) {
    const unplayable = product === "game" && complaints.every(({ key }) => key?.startsWith("check."));
    const again = () => {
      document.querySelector("h1").focus({ preventScroll: true }); // the button is about to go
      [asked, product] = [null, unplayable ? "unplayable" : product];
      node.update();
    };
    const label = t(unplayable ? "print.anyway" : "print.again");
    return [h("h2", null, t("print.refused")), findingList(complaints), button("", null, label, again)];
  }

  node.update = async () => {
    const query = printQuery();
    const url = making(product, query);
    const stale = store.saving || url !== built;
    node.classList.toggle("stale", stale);
    working.hidden = !stale;
    if (!stale) handOver();
    if (url === asked || store.saving) return;
    [asked, built, easel.hidden] = [url, null, false];
    if (!result.querySelector("a")) show(result);
    working.set(0);
    const link = (classes, file, ...label) => {
      const [href, onclick] = [fileAddress(product, file, query), (event) => download(event, file)];
      const onpointerdown = (event) => (pressed = event.button === 0 ? file : null);
      return h(`a${classes}`, { href, download: true, "data-key": file, onclick, onpointerdown }, label);
    };
    try {
      const made = await follow(url, () => url === asked && result.isConnected, working.set);
      if (!made) return;
      built = url;
      [wanted, pressed] = [wanted ?? pressed, null]; // a link that is replaced in mid-click never hears it
      show(result, files(screen, made, link));
      picture.want(fileAddress(product, "preview.png", query));
      store.onChange();
    } catch (error) {
      if (url !== asked) return;
      [easel.hidden, wanted] = [true, null];
      show(result, refusal(complaintsOf(error)));
    }
  };
  return node;
}

/** A last step: the questions on one side, and what they give on the other. */
export function lastScreen(screen, ...fields) {
  const result = counter(screen);
  const node = h("div", null, heading(screen), h("div.split.even", null, h("div.panel", null, fields), result));
  return Object.assign(node, { update: () => [...fields, result].forEach((part) => part.update?.()) });
}

/** A button that has one file made, and downloads it. `more()` adds to the query. */
export function downloadButton(product, label, more = () => ({})) {
  const outcome = h("div.outcome", { "aria-live": "polite" });
  let busy = false;

  async function fetchFile() {
    if (busy) return;
    busy = true;
    const working = progress(t("tools.working"));
    show(outcome, working);
    finishTyping();
    await settled();
    const query = { ...printQuery(), ...more() };
    try {
      const made = await follow(making(product, query), () => outcome.isConnected, working.set);
      const [file] = Object.keys(made?.files ?? {});
      const link = file && h("a", { href: fileAddress(product, file, query), download: true }, t("tools.again"));
      show(outcome, link && [h("p.hint", null, t("tools.done"), " ", link), findingList(made.warnings)]);
      link?.click();
    } catch (error) {
      show(outcome, findingList(complaintsOf(error)));
    }
    busy = false;
  }

  return h("div", null, button("", "download", label, fetchFile, { "data-key": product }), outcome);
}
