// The puzzles' last step: how hard, and how many.

import { lastScreen } from "./delivery.js";
import { folded } from "./fields.js";
import { t } from "./net.js";
import { ink, paper } from "./print_options.js";
import { sending } from "./print_tools.js";
import { gameLanguage, options } from "./widgets.js";
import { newCase, wish, wishBox, wished } from "./wishes.js";

function level() {
  const list = ["easy", "medium", "hard"].map((value) => ({
    value,
    label: t(`puzzles.${value}.name`),
    hint: t(`puzzles.${value}.hint`),
  }));
  const pick = (value) => wish("level", value);
  return options(t("puzzles.level"), ".wide", list, () => wished("level"), pick);
}

export const puzzlesScreen = () =>
  lastScreen(
    "puzzles",
    level(),
    wishBox("count", t("puzzles.count"), "input", { type: "number", min: 1 }),
    newCase("puzzle_seed", "puzzles"),
    folded(t("making.printing"), ink(), paper(), gameLanguage()),
    sending(),
  );
