// A product's form, built from the options that it declares. Each answer is kept with the kit, for that product alone.

import { h, refresh } from "./dom.js";
import { folded, labelled, menu } from "./fields.js";
import { listReading } from "./list_reading.js";
import { hasWords, number, setup, t } from "./net.js";
import { lastStepOf } from "./products.js";
import { answerWith } from "./saving.js";
import { nameOf, store } from "./store.js";
import { finishTyping, savedWhenFinished } from "./text_field.js";
import { button, gameLanguage, options, updating } from "./widgets.js";

const [NARROW, SWITCH] = [["number", "menu"], ["switch"]]; // neighbours of one of these sorts share a row or a list

const valueOf = ({ product, name }) => store.answers.options[name] || store.kit.initials[product][name];
const save = ({ name }, value) => answerWith({ [name]: String(value) });

/** One of a field's words, such as its `label`; nothing if it has none. */
const word = (field, key, values) => (hasWords(`${field.words}.${key}`) ? t(`${field.words}.${key}`, values) : null);
const unset = (field) => word(field, "unset") ?? t("lastStep.automatic");

function box(field, input, label = word(field, "label"), saved = () => valueOf(field)) {
  // In a list, Enter begins the next line.
  const newLine = (event) => event.key === "Enter" && event.stopImmediatePropagation();
  if (input.type === "textarea") input.addEventListener("keydown", newLine);
  const body = (value) => ({ edit: "answer", product: field.product, options: { [field.name]: value } });
  const update = savedWhenFinished(Object.assign(input, { name: field.name, autocomplete: "off" }), body, saved);
  input.addEventListener("change", finishTyping); // the arrows beside a number
  return Object.assign(labelled(label, input, word(field, "hint")), { update });
}

/** A box for people or places, and below it what is read there. */
function listBox(field) {
  const input = h("textarea", { rows: 3 });
  return [box(field, input), listReading(input, field.name === "places" ? "places" : "guests")];
}

/** `entries()` gives each value with its label. A field that starts empty can be left so. */
function dropDown(field, entries) {
  const all = () => [...(field.initial ? [] : [["", unset(field)]]), ...entries()];
  const pick = (value) => save(field, value);
  return menu(field.name, word(field, "label"), all, () => valueOf(field), pick);
}

function numbers(field) {
  const last = field.most_listed || field.most;
  const values = Array.from({ length: last - field.least + 1 }, (_, at) => field.least + at);
  const label = (value) => word(field, `values.${value}`) ?? word(field, "each", { value }) ?? number(value);
  return dropDown(field, () => values.map((value) => [value, label(value)]));
}

function suspects(field) {
  const inPlay = () => store.kit.lists.suspect.cards.filter(({ id }) => !store.answers.without.includes(id));
  return dropDown(field, () => inPlay().map((card) => [card.id, nameOf(card)]));
}

function radios(field, style = field.control) {
  const list = [...(field.initial ? [] : [""]), ...field.values].map((value) => ({
    value,
    label: value === "" ? unset(field) : (word(field, `values.${value}`) ?? value),
    hint: word(field, `hints.${value}`),
  }));
  const pick = (value) => save(field, value);
  return options(word(field, "label"), `.${style}`, list, () => valueOf(field), pick);
}

function switches(fields, step) {
  const list = fields.map((field) => ({ value: field.name, label: word(field, "label"), hint: word(field, "hint") }));
  const pick = (ticked) =>
    answerWith(Object.fromEntries(fields.map(({ name }) => [name, ticked.includes(name) ? "1" : ""])));
  const current = () => fields.filter(valueOf).map(({ name }) => name);
  return options(t(`${step}.switches`), ".lines", list, current, pick, "checkbox");
}

/** A button for the next case, and the number of this one. Undo goes back to the case before. */
function seed(field) {
  const shown = h("span.hint", { role: "status" });
  const current = () => Number(valueOf(field)) || 0;
  const next = button("", "dice", word(field, "another"), () => save(field, current() + 1));
  const update = () => refresh(shown, current(), () => word(field, "number", { number: current() }));
  return Object.assign(h("div.row.new-case", null, next, shown), { update });
}

/** The named sizes, and a box for any other. */
function cardSize(field) {
  const own = () => (field.values.includes(valueOf(field)) ? "" : valueOf(field));
  return [radios(field, "pills"), box(field, h("input", { placeholder: "59x91mm" }), word(field, "own"), own)];
}

/** The language that a class plays in, and the one that helps it. Together they are the product's `lang`. */
function playAndHelp(field) {
  const play = () => store.languages.find((code) => code === valueOf(field)) ?? store.languages[0];
  const help = () => store.languages.find((code) => code !== play()) ?? "";
  const pick = (...pair) => answerWith({ lang: [...new Set(pair.filter(Boolean))].join("+"), [field.name]: pair[0] });
  const all = () => Object.entries(setup.languages);
  const others = () => [["", word(field, "noHelp")], ...all().filter(([code]) => code !== play())];
  return sideBySide([
    menu(field.name, word(field, "label"), all, play, (code) => pick(code, help())),
    menu("help_language", word(field, "help"), others, help, (code) => pick(play(), code)),
  ]);
}

const sideBySide = (nodes) => updating(h("div.pairs", null, nodes), ...nodes);

/** How each `control` of an option is drawn. Switches are drawn together, by `switches`. */
const CONTROLS = {
  text: (field) => box(field, h("input")),
  list: listBox,
  number: (field) =>
    box(field, h("input", { type: "number", min: field.least, max: field.most, placeholder: unset(field) })),
  menu: numbers,
  pills: radios,
  wide: radios,
  lines: radios,
  suspect: suspects,
  seed,
  languages: () => gameLanguage(),
  "card-size": cardSize,
  "play-and-help": playAndHelp,
};

function controls(fields, step) {
  const runs = [];
  for (const field of fields) {
    const before = runs.at(-1)?.[0].control;
    if ([NARROW, SWITCH].some((sort) => sort.includes(field.control) && sort.includes(before))) runs.at(-1).push(field);
    else runs.push([field]);
  }
  return runs.flatMap((run) => {
    if (run[0].control === "switch") return switches(run, step);
    const nodes = run.flatMap((field) => CONTROLS[field.control](field));
    return run.length > 1 ? sideBySide(nodes) : nodes;
  });
}

/** The fields that always show, then a fold for each group of the others. */
export function form(product) {
  const step = lastStepOf(product);
  const fields = product.fields.map((each) => ({
    ...each,
    product: product.name,
    words: `${step}.options.${each.name}`,
  }));
  const within = (name) =>
    controls(
      fields.filter(({ fold }) => fold === name),
      step,
    );
  const folds = [...new Set(fields.map(({ fold }) => fold))].filter(Boolean);
  return [...within(""), ...folds.map((name) => folded(t(`${step}.folds.${name}`), ...within(name)))];
}
