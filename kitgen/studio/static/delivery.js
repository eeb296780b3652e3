// Files being made, with their progress, then their links or the reasons why there are none.

import { h, icon, show } from "./dom.js";
import { address, complaintsOf, follow, number, setup, t } from "./net.js";
import { currentProduct, lastStepOf } from "./products.js";
import { settled } from "./saving.js";
import { gameQuery, store } from "./store.js";
import { finishTyping } from "./text_field.js";
import { button, findingList, progress, proof } from "./widgets.js";

const jobAddress = (name, query) => address(`/api/make/${name}`, query);
const fileAddress = (name, file, query) => address(`/made/${name}/${file}`, query);

/** The cards, the language and the print options of the current product, with this computer's printer readings. */
function printQuery() {
  const { name: product, inQuery } = currentProduct();
  const values = { ...store.kit.initials[product], ...store.answers.options };
  return {
    ...gameQuery(),
    ...Object.fromEntries(inQuery.filter((name) => values[name]).map((name) => [name, values[name]])),
    ...setup.printer,
    version: store.state.version,
    returns: store.returns,
  };
}

/** `link(classes, file, ...label)` makes each download. */
function files(product, { files, cardboard, paper, warnings, remarks = [], notes = [], size }, link) {
  const step = lastStepOf(product);
  const main = product.files.find((file) => file in files);
  const megabytes = number(Math.max(0.1, files[main] / 1e6), {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  const parts = Object.keys(files).filter((file) => file.endsWith(".pdf") && file !== main);
  const sheets = (stock, count) =>
    count > 0 && h("li", null, h("b", null, number(count)), " ", t(`lastStep.${stock}`, { count }));
  return [
    size && h("p.size", null, t(`${step}.size`, size)),
    h("ul.sheets", null, sheets("cardboard", cardboard), sheets("sheets", paper)),
    link(".button.primary.large", main, icon("download"), t(`${step}.download`), h("small", null, megabytes)),
    notes.map((note) => h("p.note-line", null, note)),
    h("p.hint", null, t(`${step}.scale`)),
    parts.length > 0 &&
      h(
        "p.parts",
        null,
        t(`${step}.apart`),
        parts.map((file) => [" ", link("", file, t(`${step}.files.${file.slice(0, -4)}`))]),
      ),
    findingList([...warnings, ...remarks]),
  ];
}

/** The picture and the files of a product, made again whenever something changes. */
export function delivery(product) {
  const [picture, result] = [
    proof(product.files.includes("preview.png") ? ".spread" : ".spread.sheet"),
    h("div.delivery", { "aria-live": "polite" }),
  ];
  const working = progress(t("lastStep.building"));
  const easel = h("div.easel", null, picture, working);
  const node = h("section.counter", { "aria-label": t("lastStep.result") }, easel, result);
  picture.alt = t(`${lastStepOf(product)}.picture`);
  let forced = {}; // joins the query once the user has asked to print an unplayable game
  const currentQuery = () => ({ ...printQuery(), ...forced });
  let asked, built;
  let wanted = null; // the file that was clicked on before it was ready
  let pressed = null; // the file whose link has the button down on it
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    result.addEventListener(name, () => (pressed = null));
  }

  // The links stay where they are while the pages are laid out again, so that a hurried click still finds one.
  function download(event, file) {
    finishTyping();
    if (!store.saving && built === jobAddress(product.name, currentQuery())) return;
    event.preventDefault();
    wanted = file;
  }

  function handOver() {
    const link = wanted && result.querySelector(`[data-key="${wanted}"]`);
    wanted = null;
    link?.click();
  }

  function refusal(complaints) {
    const unplayable = product.canForce && complaints.every(({ key }) => key?.startsWith("check."));
    const again = () => {
      document.querySelector("h1").focus({ preventScroll: true }); // the button is about to go
      [asked, forced] = [null, unplayable ? { force: 1 } : forced];
      node.update();
    };
    const label = t(unplayable ? "lastStep.anyway" : "lastStep.again");
    return [h("h2", null, t("lastStep.refused")), findingList(complaints), button("", null, label, again)];
  }

  node.update = async () => {
    const query = currentQuery();
    const url = jobAddress(product.name, query);
    const stale = store.saving || url !== built;
    node.classList.toggle("stale", stale);
    working.hidden = !stale;
    if (!stale) handOver();
    if (url === asked || store.saving) return;
    [asked, built, easel.hidden] = [url, null, false];
    if (!result.querySelector("a")) show(result);
    working.set(0);
    const link = (classes, file, ...label) => {
      const [href, onclick] = [fileAddress(product.name, file, query), (event) => download(event, file)];
      const onpointerdown = (event) => (pressed = event.button === 0 ? file : null);
      return h(`a${classes}`, { href, download: true, "data-key": file, onclick, onpointerdown }, label);
    };
    try {
      const made = await follow(url, () => url === asked && result.isConnected, working.set);
      if (!made) return;
      built = url;
      [wanted, pressed] = [wanted ?? pressed, null]; // a link that is replaced in mid-click never hears it
      show(result, files(product, made, link));
      picture.want(fileAddress(product.name, "preview.png", query));
      store.onChange();
    } catch (error) {
      if (url !== asked) return;
      [easel.hidden, wanted] = [true, null];
      show(result, refusal(complaintsOf(error)));
    }
  };
  return node;
}

/** A button that has one file made, and downloads it. `more()` adds to the query. */
export function downloadButton(tool, label, more = () => ({})) {
  const outcome = h("div.outcome", { "aria-live": "polite" });
  const currentQuery = () => ({ ...printQuery(), ...more() });
  let busy = false;

  async function fetchFile() {
    if (busy) return;
    busy = true;
    const working = progress(t("tools.working"));
    show(outcome, working);
    finishTyping();
    await settled();
    const query = currentQuery();
    // What was ticked or typed since then makes another file.
    const onclick = (event) => {
      finishTyping();
      if (!store.saving && jobAddress(tool, query) === jobAddress(tool, currentQuery())) return;
      event.preventDefault();
      fetchFile();
    };
    try {
      const made = await follow(jobAddress(tool, query), () => outcome.isConnected, working.set);
      const [file] = Object.keys(made?.files ?? {});
      const link = file && h("a", { href: fileAddress(tool, file, query), download: true }, t("tools.again"));
      show(outcome, link && [h("p.hint", null, t("tools.done"), " ", link), findingList(made.warnings)]);
      link?.click();
      link?.addEventListener("click", onclick);
    } catch (error) {
      show(outcome, findingList(complaintsOf(error)));
    }
    busy = false;
  }

  return h("div", null, button("", "download", label, fetchFile, { "data-key": tool }), outcome);
}
