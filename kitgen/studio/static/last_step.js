// Any product's last step: its form and its tools on one side, and its files on the other.

import { delivery } from "./delivery.js";
import { h } from "./dom.js";
import { form } from "./form.js";
import { lostCards, otherForms, sending } from "./print_tools.js";
import { calibration } from "./printer.js";
import { lastStepOf } from "./products.js";
import { heading } from "./widgets.js";

const TOOLS = { calibration, "lost-cards": lostCards, exports: otherForms };

export function lastStep(product) {
  const parts = [...form(product), ...product.tools.map((name) => TOOLS[name]()), sending()];
  const files = delivery(product);
  const both = h("div.split.even", null, h("div.panel", null, parts), files);
  const update = () => [...parts, files].forEach((part) => part.update?.());
  return Object.assign(h("div", null, heading(lastStepOf(product)), both), { update });
}
