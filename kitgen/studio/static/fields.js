// Labelled controls, and the fold that puts some away.

import { h, refresh } from "./dom.js";
import { store } from "./store.js";

let serial = 0;

/** A control under its label. The hint is read after it, not as part of its name. */
export function labelled(label, control, hint) {
  control.id = `control-${(serial += 1)}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const below = hint && h("p.hint", { id: `${control.id}-hint` }, hint);
  return h("div.field", null, h("label", { for: control.id }, label), control, below);
}

/** `entries()` gives each value with its label. */
export function menu(name, label, entries, current, pick) {
  const select = h("select", { name, onchange: () => pick(select.value) });
  const update = () => {
    refresh(select, entries(), () => entries().map(([value, text]) => h("option", { value }, text)));
    if (!store.saving) select.value = current();
  };
  return Object.assign(labelled(label, select), { update });
}

/** What is rarely needed. */
export function folded(label, ...parts) {
  const update = () => parts.forEach((part) => part.update?.());
  return Object.assign(h("details", null, h("summary", null, label), parts), { update });
}
