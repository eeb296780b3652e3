// The board game's last step: a few questions about the printer, then the files.

import { lastScreen } from "./delivery.js";
import { clamp, h } from "./dom.js";
import { folded } from "./fields.js";
import { setup, t } from "./net.js";
import { backs, cardSize, choiceBox, extras, ink, paper, printing, question } from "./print_options.js";
import { calibration, lostCards, otherForms, sending } from "./print_tools.js";
import { gameLanguage } from "./widgets.js";

const EXTRAS = ["booklet", "large_print", "tuck_box", "gift_box", "travel", "copy_shop", "one_rulebook"];
const MOST_SETS = 100;

const sets = () =>
  choiceBox(
    t("print.sets"),
    h("input", { type: "number", min: 1, max: MOST_SETS }),
    (value) => ({ printing: { sets: String(clamp(Math.round(value) || 1, 1, MOST_SETS)) } }),
    () => printing().sets ?? "1",
  );

const ownCardSize = () =>
  choiceBox(
    t("print.ownSize"),
    h("input", { name: "card_size", placeholder: "59x91mm", autocomplete: "off" }),
    (value) => ({ printing: { card_size: value.trim() } }),
    () => (setup.cardSizes.includes(printing().card_size) ? "" : (printing().card_size ?? "")),
  );

export function printScreen() {
  const boardPages = question("board_pages", ".pills", ["", ...setup.boardPages]);
  const more = folded(t("print.more"), cardSize(), ownCardSize(), boardPages, extras(EXTRAS), sets());
  const tools = [calibration(), lostCards(), otherForms(), sending()];
  return lastScreen("print", ink(), backs(), paper(), gameLanguage(), more, ...tools);
}
