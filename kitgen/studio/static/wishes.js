// Fields for what is asked of a hunt, puzzles or a class set. Each is kept with the kit under its name.

import { h, refresh } from "./dom.js";
import { menu } from "./fields.js";
import { setup, t } from "./net.js";
import { choiceBox } from "./print_options.js";
import { choose } from "./saving.js";
import { store } from "./store.js";
import { button, updating } from "./widgets.js";

export const wished = (name) => store.choices.wishes[name] || (setup.wishes[name] ?? "");
export const wish = (name, value) => choose({ wishes: { [name]: String(value) } });

export const wishBox = (name, label, tag, attributes, hint) =>
  choiceBox(
    label,
    h(tag, { name, autocomplete: "off", ...attributes }),
    (value) => ({ wishes: { [name]: value } }),
    () => wished(name),
    hint,
  );

export const wishMenu = (name, label, entries) =>
  menu(
    name,
    label,
    entries,
    () => wished(name),
    (value) => wish(name, value),
  );

export const sideBySide = (...fields) => updating(h("div.pairs", null, fields), ...fields);

/** The same questions with another answer. Undo goes back to the case before. */
export function newCase(name, screen) {
  const number = h("span.hint", { role: "status" });
  const seed = () => Number(wished(name)) || 0;
  const next = button("", "dice", t(`${screen}.another`), () => wish(name, seed() + 1));
  const update = () => refresh(number, seed(), () => t(`${screen}.case`, { number: seed() }));
  return Object.assign(h("div.row.new-case", null, next, number), { update });
}
