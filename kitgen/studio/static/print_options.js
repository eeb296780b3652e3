// The questions about the printer that every last step asks, and the query that their answers make.

import { labelled } from "./fields.js";
import { setup, t } from "./net.js";
import { choose } from "./saving.js";
import { order, store } from "./store.js";
import { finishTyping, savedWhenFinished } from "./text_field.js";
import { options } from "./widgets.js";

export const printing = () => ({ paper: setup.paper, ...store.choices.printing });
const set = (changes) => choose({ printing: changes });

export const printQuery = () => ({
  ...order(),
  ...printing(),
  ...setup.printer,
  version: store.state.version,
  returns: store.returns,
});

export function question(name, classes, values, usual = values[0]) {
  const list = values.map((value) => ({
    value,
    label: t(`print.${name}.${value || "usual"}`),
    hint: setup.words.print[`${name}Hints`]?.[value],
  }));
  const pick = (value) => set({ [name]: value });
  return options(t(`print.${name}.ask`), classes, list, () => printing()[name] ?? usual, pick);
}

export const ink = (usual) => question("ink", ".wide", ["colour", "saver", "mono"], usual);
export const backs = () => question("backs", ".lines", ["none", "duplex", "duplex-short", "manual", "fold"]);
export const paper = () => question("paper", ".pills", setup.papers);
export const cardSize = () => question("card_size", ".pills", ["", ...setup.cardSizes]);

export function extras(names) {
  const list = names.map((value) => ({ value, label: t(`print.extras.${value}`) }));
  const pick = (ticked) => set(Object.fromEntries(names.map((name) => [name, ticked.includes(name) ? "1" : ""])));
  const current = () => names.filter((name) => printing()[name]);
  return options(t("print.extras.ask"), ".lines", list, current, pick, "checkbox");
}

/** A box for a choice that is kept with the kit: `choiceOf(value)` is what to keep, and `saved()` what is kept. */
export function choiceBox(label, input, choiceOf, saved, hint) {
  // In a list, Enter begins the next line.
  const newLine = (event) => event.key === "Enter" && event.stopImmediatePropagation();
  if (input.type === "textarea") input.addEventListener("keydown", newLine);
  const update = savedWhenFinished(input, (value) => ({ edit: "choose", ...choiceOf(value) }), saved);
  input.addEventListener("change", finishTyping); // the arrows beside a number
  return Object.assign(labelled(label, input, hint), { update });
}
