// The controls that several screens share. One with an `update` method follows the store when that is called.

import { h, icon, refresh, show } from "./dom.js";
import { Refusal, address, setup, t } from "./net.js";
import { choose, edit, order, store, wording } from "./store.js";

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

export const cardAddress = (kind, index, card) =>
  address(`/proof/card/${kind}/${index}`, { lang: store.choices.lang, look: card.look });

/** The whole board, or the rulebook's cover. */
export function partProof(part, label) {
  const image = proof("", true);
  image.alt = label;
  const node = h("div.piece", null, image);
  node.update = () => {
    const look = store.state.version;
    image.want(address(`/proof/part/${part}`, { ...order(), look }));
  };
  return node;
}

export const button = (classes, symbol, label, onclick, more) =>
  h(`button${classes}`, { type: "button", onclick, ...more }, symbol && icon(symbol), label);

export const iconButton = (symbol, label, onclick, more) =>
  button(".round", symbol, null, onclick, { "aria-label": label, title: label, ...more });

export const heading = (screen) =>
  h("header.heading", null, h("h1", { tabindex: -1 }, t(`${screen}.heading`)), h("p", null, t(`${screen}.lead`)));

/** Save an edit, and say so if it is refused. Resolves to the new state, else to null. */
export async function attempt(saving) {
  const answer = await saving;
  if (!(answer instanceof Refusal)) return answer;
  store.onNews(answer.complaints);
  return null;
}

/** A text of the kit, with a box for each language of the game. `target()` gives the text and the edit's address. */
export function textField(label, key, target, { rows, hint } = {}) {
  const node = h("div.field");
  let boxes = [];
  node.update = () => {
    const { text, ...where } = target();
    refresh(node, [store.languages, where], () => {
      boxes = store.languages.map((language) => textBox(label, key, language, where, rows));
      return [boxes.map((box) => box.nodes), hint && h("p.hint", null, hint)];
    });
    for (const box of boxes) box.follow(text);
  };
  return node;
}

function textBox(label, key, language, where, rows) {
  const bilingual = store.languages.length > 1;
  const id = `box-${(serial += 1)}`;
  const problem = h("p.problem", { id: `${id}-problem`, "aria-live": "polite" });
  const input = h(rows ? "textarea" : "input", {
    id,
    rows,
    lang: language,
    name: key,
    autocomplete: "off",
    "aria-describedby": problem.id,
    "data-key": key + language,
  });
  let seen = -1;
  const complain = (complaints = []) => {
    show(
      problem,
      complaints.map(({ cause, cure }) => `${cause} ${cure} `),
    );
    input.setAttribute("aria-invalid", complaints.length > 0);
  };
  input.addEventListener("input", async () => {
    const answer = await edit({ ...where, key, language, bilingual, value: input.value }, id);
    if (answer) complain(answer instanceof Refusal ? answer.complaints : []);
  });
  const follow = (text) => {
    const typing = document.activeElement === input || store.saving || problem.hasChildNodes();
    if (typing && seen === store.upheavals) return;
    seen = store.upheavals;
    const value = text[language] ?? text[""] ?? "";
    if (input.value !== value) input.value = value;
    input.placeholder = key === "phrase" ? "" : wording(text, language);
    complain();
  };
  const tag = bilingual && h("span.tag", null, setup.languages[language]);
  return { follow, nodes: [h("label", { for: id }, label, tag && " ", tag), input, problem] };
}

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

export function gameLanguage() {
  const codes = Object.keys(setup.languages);
  const pairs = codes.flatMap((one, at) => codes.slice(at + 1).map((other) => [one, other]));
  const list = [...codes.map((code) => [code]), ...pairs].map((each) => ({
    value: each.join("+"),
    label: each.map((code) => setup.languages[code]).join(" + "),
  }));
  return options(
    t("story.language"),
    ".pills",
    list,
    () => store.choices.lang,
    (lang) => choose({ lang }),
  );
}

/** Complaints or findings, each with the button that mends it, if there is one. */
export function findingList(findings, badge = () => null) {
  const item = (finding) => {
    const { level = "error", place, cause, cure, house } = finding;
    const adopt = () => attempt(edit({ edit: "house", value: [...store.kit.house, house] }));
    return h(
      `li.finding.${level}`,
      null,
      h(
        "span.badge",
        { role: "img", "aria-label": `${t(`level.${level}`)} ${badge(finding) ?? ""}` },
        badge(finding) ?? icon(level),
      ),
      h("div", null, place && h("code", null, place), h("p", null, h("b", null, cause), " ", cure)),
      house && button(".small", null, t("fairness.adopt"), adopt),
    );
  };
  return findings.length > 0 && h("ul.findings", null, findings.map(item));
}

export function progress(label) {
  const bar = h("progress", { max: 1, "aria-label": label });
  const node = h("div.working", null, h("p", null, label), bar);
  node.set = (share) => (share > 0 ? (bar.value = share) : bar.removeAttribute("value"));
  return node;
}

export const updating = (node, ...parts) =>
  Object.assign(node, { update: () => parts.forEach((part) => part.update()) });
