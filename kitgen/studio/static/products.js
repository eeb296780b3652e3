// Which product is being made, and the steps that it has. The server describes each in `setup.products`.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { finishTyping } from "./text_field.js";

export const currentProduct = () => setup.products.find(({ name }) => name === store.answers.product);

/** The name of a product's last step, under which its words are too. */
export const lastStepOf = (product) => product.steps.at(-1);

/** The current product's steps, without those that wait for an answer. */
export function currentSteps() {
  const { steps, fields } = currentProduct();
  const waiting = fields.filter(({ name }) => !store.answers.options[name]).map(({ adds_step }) => adds_step);
  return steps.filter((step) => !waiting.includes(step));
}

/** The step to show for one that was asked for. Another product's last step leads to this one's. */
export function nearestStep(name) {
  const steps = currentSteps();
  if (steps.includes(name)) return name;
  return setup.products.map(lastStepOf).includes(name) ? steps.at(-1) : steps[0];
}

/** Whether a finding bears on the current product: most are about playing on a board. */
export const matters = ({ key }) => currentProduct().steps.includes("fairness") || key?.startsWith("draw.");

/** The menu that turns the same cards into another product. */
export function productMenu() {
  const onchange = () => {
    const product = select.value;
    finishTyping(); // saved afterwards, a typed answer would turn back to its own product
    edit({ edit: "answer", product });
  };
  const select = h("select.product", { "data-key": "product", onchange });
  const entry = (product) => h("option", { value: product.name }, t(`${lastStepOf(product)}.name`));
  select.update = () => {
    select.setAttribute("aria-label", t("whichProduct"));
    refresh(select, setup.language, () => setup.products.map(entry));
    select.value = store.answers.product;
  };
  return select;
}
