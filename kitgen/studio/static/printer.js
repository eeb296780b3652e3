// The printer's test sheet, and what is read on it. The readings are kept for this computer, not with the kit.

import { downloadButton } from "./delivery.js";
import { h, refresh } from "./dom.js";
import { folded, labelled } from "./fields.js";
import { ask, complaintsOf, setup, t } from "./net.js";
import { store } from "./store.js";
import { findingList } from "./widgets.js";

const USUAL = { across: "0", down: "0", margin: "6", cardboard_length: "100" };
const LOOK_MS = 1500;

const typed = new Map(); // readings that are not kept yet: `{value, refused}` by name
let outcome = null; // "kept", or complaints
let syncing = Promise.resolve();

/** Send each new reading by itself, so that it overwrites no other; and take those that another tab has kept. */
async function sync() {
  const before = JSON.stringify([setup.printer, outcome]);
  for (const [name, reading] of [...typed].filter(([, { refused }]) => !refused)) {
    try {
      setup.printer = await ask("/api/printer", { [name]: reading.value });
      if (typed.get(name) === reading) typed.delete(name);
      outcome = "kept";
    } catch (error) {
      reading.refused = error.complaints; // with none, the studio is stopped, and it is sent again
      outcome = complaintsOf(error);
    }
  }
  setup.printer = await ask("/api/printer").catch(() => setup.printer);
  if (JSON.stringify([setup.printer, outcome]) !== before) store.onChange();
}

const syncSoon = () => (syncing = syncing.then(sync));
setInterval(() => (typed.size || (!document.hidden && document.querySelector(".counter"))) && syncSoon(), LOOK_MS);
addEventListener(
  "beforeunload",
  (event) => [...typed.values()].some(({ refused }) => !refused) && event.preventDefault(),
);

function kept(name) {
  const [across, down] = (setup.printer.back_offset ?? "").split(";");
  return { across, down, ...setup.printer }[name] ?? "";
}

function readingBox(name) {
  const input = h("input", { placeholder: USUAL[name], autocomplete: "off" });
  let isTyping = false;
  input.addEventListener("input", () => (isTyping = true));
  input.addEventListener("blur", () => (isTyping = false));
  input.addEventListener("change", () => (typed.set(name, { value: input.value.trim() }), syncSoon()));
  const update = () => isTyping || (input.value = typed.get(name)?.value ?? kept(name));
  return Object.assign(labelled(t(`tools.${name}`), input), { update });
}

export function calibration() {
  const boxes = Object.keys(USUAL).map(readingBox);
  const [pairs, said] = [h("div.pairs", null, boxes), h("div.outcome", { "aria-live": "polite" })];
  pairs.update = () => {
    boxes.forEach((box) => box.update());
    const shown = [...typed.values()].find(({ refused }) => refused)?.refused ?? outcome;
    refresh(said, shown, () => (shown === "kept" ? h("p.hint", null, t("tools.kept")) : findingList(shown ?? [])));
  };
  const hint = h("p.hint", null, t("tools.calibrateHint"));
  return folded(t("tools.calibrate"), hint, downloadButton("calibration", t("tools.sheet")), pairs, said);
}
