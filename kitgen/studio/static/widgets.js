// The controls that several screens share. One with an `update` method follows the store when that is called.

import { h, icon } from "./dom.js";
import { address, setup, t } from "./net.js";
import { findingItem } from "./news.js";
import { answerWith, edit } from "./saving.js";
import { gameQuery, store } from "./store.js";
import { draftQuery } from "./text_field.js";

const PROOFS_AT_ONCE = 2; // leaves connections free for saving
const waiting = new Set();
let loading = 0;
let serial = 0;

function loadProofs() {
  for (const image of [...waiting].sort((a, b) => b.urgent - a.urgent)) {
    if (image.busy || loading >= PROOFS_AT_ONCE + image.urgent) continue;
    waiting.delete(image);
    if (!image.isConnected || image.getAttribute("src") === image.wanted) continue;
    image.busy = true;
    loading += 1;
    image.src = image.wanted;
  }
}

/** A picture of a real piece. It keeps showing the old one until the new one has come. */
export function proof(classes = "", urgent = false) {
  const image = Object.assign(h(`img.proof${classes}`, { alt: "", draggable: "false" }), { urgent });
  const done = (event) => {
    image.classList.toggle("ready", event.type === "load");
    if (image.busy) loading -= 1;
    image.busy = false;
    loadProofs();
  };
  image.addEventListener("load", done);
  image.addEventListener("error", done);
  image.want = (url) => {
    image.wanted = url;
    waiting.add(image);
    queueMicrotask(loadProofs);
    return image;
  };
  return image;
}

export const cardAddress = ({ kind, index, id, look }, draft) =>
  address(`/proof/card/${kind}/${index}`, { lang: store.answers.lang, id, look, ...draft });

/** The whole board, or the rulebook's cover. */
export function partProof(part, label) {
  const image = proof("", true);
  image.alt = label;
  const node = h("div.piece", null, image);
  node.update = () => {
    const look = store.state.version;
    image.want(address(`/proof/part/${part}`, { ...gameQuery(), look, ...draftQuery() }));
  };
  return node;
}

export const button = (classes, symbol, label, onclick, more) =>
  h(`button${classes}`, { type: "button", onclick, ...more }, symbol && icon(symbol), label);

export const iconButton = (symbol, label, onclick, more) =>
  button(".round", symbol, null, onclick, { "aria-label": label, title: label, ...more });

export const heading = (screen) =>
  h("header.heading", null, h("h1", { tabindex: -1 }, t(`${screen}.heading`)), h("p", null, t(`${screen}.lead`)));

/** Radio buttons or tick boxes. Each option is `{value, label, hint, picture}`. */
export function options(legend, classes, list, current, pick, type = "radio") {
  const name = `group-${(serial += 1)}`;
  const inputs = list.map(({ value }) => h("input", { type, name, value }));
  const picked = () => inputs.filter((input) => input.checked).map((input) => input.value);
  const node = h(
    `fieldset.options${classes}`,
    { onchange: () => pick(type === "radio" ? picked()[0] : picked()) },
    h("legend", null, legend),
    h(
      "div",
      null,
      list.map(({ label, hint, picture }, at) =>
        h(
          "label.option",
          null,
          picture,
          inputs[at],
          h("span", null, h("b", null, label), hint && h("small", null, hint)),
        ),
      ),
    ),
  );
  node.update = () => {
    if (store.saving) return;
    for (const input of inputs) input.checked = [current()].flat().map(String).includes(input.value);
  };
  return node;
}

/** Each language and the usual pair are a click away. The other pairs, in which the first leads, are in a list. */
export function gameLanguage() {
  const codes = Object.keys(setup.languages);
  const option = (each) => ({ value: each.join("+"), label: each.map((code) => setup.languages[code]).join(" + ") });
  const usual = [...codes.map((code) => [code]), setup.pageLanguages].map(option);
  const others = codes
    .flatMap((one) => codes.filter((other) => other !== one).map((other) => [one, other]))
    .filter((pair) => !pair.every((code) => setup.pageLanguages.includes(code)))
    .map(option);
  const pick = (lang) => lang && answerWith({ lang });
  const node = options(t("story.language"), ".pills", usual, () => store.answers.lang, pick);
  if (!others.length) return node;
  const select = h(
    "select",
    { "aria-label": t("story.otherPair"), onchange: (event) => (event.stopPropagation(), pick(select.value)) },
    h("option", { value: "", disabled: true }, t("story.otherPair")),
    others.map(({ value, label }) => h("option", { value }, label)),
  );
  node.lastChild.append(select);
  const update = () => (select.value = others.find(({ value }) => value === store.answers.lang)?.value ?? "");
  return updating(node, { update: node.update }, { update });
}

/** Complaints or findings, each with the button that mends it, if there is one. */
export function findingList(findings, badge = undefined) {
  const adopt = (house) => () => {
    document.querySelector("h1").focus({ preventScroll: true }); // the button is about to go
    edit({ edit: "house" }, { complete: () => ({ value: [...new Set([...store.kit.house, house])] }) });
  };
  const seat = (value) => () => {
    document.querySelector("h1").focus({ preventScroll: true });
    edit({ edit: "players", value });
  };
  const item = (finding) =>
    findingItem(
      finding,
      badge?.(finding),
      finding.seats
        ? button(".small", null, t("seats.adopt", { count: finding.seats }), seat(finding.seats))
        : finding.house &&
            button(
              ".small",
              null,
              t("fairness.adopt", { name: t(`house.${finding.house}.name`) }),
              adopt(finding.house),
            ),
    );
  return findings.length > 0 && h("ul.findings", null, findings.map(item));
}

/** Ask before something is lost. Resolves to true if the user takes the second way. */
export function confirmed(question, stay, goOn) {
  const choice = (classes, label, value) => button(classes, null, label, () => dialog.close(value));
  const dialog = h(
    "dialog.question",
    { "aria-labelledby": "question" },
    h("p", { id: "question" }, question),
    h("div.row", null, choice(".primary", stay, ""), choice("", goOn, "yes")),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => (dialog.remove(), resolve(dialog.returnValue === "yes"))));
}

export function progress(label) {
  const bar = h("progress", { max: 1, "aria-label": label });
  const node = h("div.working", null, h("p", null, label), bar);
  node.set = (share) => (share > 0 ? (bar.value = share) : bar.removeAttribute("value"));
  return node;
}

export const updating = (node, ...parts) =>
  Object.assign(node, { update: () => parts.forEach((part) => part.update()) });
