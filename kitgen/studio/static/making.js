// What is being made: a board game, a party hunt, puzzles or a class set, each with its own steps.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { choose } from "./saving.js";
import { store } from "./store.js";

const STEPS = {
  game: ["cards", "story", "rules", "board", "fairness", "print"],
  hunt: ["cards", "story", "hunt"],
  puzzles: ["cards", "story", "puzzles"],
  class: ["cards", "story", "board", "class"],
};
export const MAKINGS = Object.keys(STEPS);

export function currentSteps() {
  const { making, wishes } = store.choices;
  return STEPS[making].filter((step) => !(making === "class" && step === "board" && !wishes.class_board));
}

/** The step to show for one that was asked for. Whoever was ready to print one thing is ready to print another. */
export function nearestStep(name) {
  const steps = currentSteps();
  if (steps.includes(name)) return name;
  return MAKINGS.some((making) => STEPS[making].at(-1) === name) ? steps.at(-1) : steps[0];
}

/** Whether a finding bears on what is being made: most are about the board game. */
export const matters = ({ key }) => store.choices.making === "game" || key?.startsWith("draw.");

/** Turns the same cast into another of the four. */
export function makingSwitch() {
  const onchange = () => choose({ making: select.value });
  const select = h("select.making", { "data-key": "making", onchange });
  select.update = () => {
    select.setAttribute("aria-label", t("making.ask"));
    refresh(select, setup.language, () => MAKINGS.map((value) => h("option", { value }, t(`making.${value}.name`))));
    select.value = store.choices.making;
  };
  return select;
}
