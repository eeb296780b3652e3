// The deck, one kind at a time: drop photos, tick, reorder, and pick a card to change.

import { h, icon, refresh } from "./dom.js";
import { inspector } from "./inspector.js";
import { Refusal, t } from "./net.js";
import { choose, edit, nameOf, store, upload } from "./store.js";
import { attempt, button, cardAddress, heading, proof } from "./widgets.js";

const CARD_TYPE = "application/x-kitgen-card";

/** The card that is being changed. It outlives the screen, so that coming back finds the same one. */
const picked = {
  kind: "suspect",
  index: 0,
  get list() {
    return store.kit.lists[this.kind];
  },
  get card() {
    return this.list.cards[this.index];
  },
  get where() {
    return { kind: this.kind, index: this.index };
  },
  pick(index) {
    this.index = index;
    store.onChange();
  },
  /** An edit that renumbers the cards. A second one must wait: its index would be stale. */
  async reshuffle(body, then) {
    if (this.reshuffling) return false;
    this.reshuffling = true;
    const done = await attempt(edit(body));
    this.reshuffling = false;
    if (done) this.pick(then);
    return Boolean(done);
  },
  async addPhotos(files, index) {
    const answers = await Promise.all([...files].map((file) => upload(file, this.kind, index)));
    const refused = answers.filter((answer) => answer instanceof Refusal);
    if (refused.length) store.onNews(refused.flatMap((refusal) => refusal.complaints).slice(0, 4));
    this.pick(answers.find((answer) => answer?.kit)?.index ?? this.index);
  },
};

function dropTarget(node, onDrop) {
  node.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.some((type) => type === "Files" || type === CARD_TYPE)) return;
    event.preventDefault();
    event.stopPropagation();
    node.classList.add("over");
  });
  node.addEventListener("dragleave", () => node.classList.remove("over"));
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    node.classList.remove("over");
    onDrop(event.dataTransfer);
  });
  return node;
}

function tile(index, editor) {
  const image = proof(".card");
  const name = h("span.name");
  const face = h("button.face", { type: "button", draggable: "true" }, image, name);
  face.addEventListener("click", (event) => {
    picked.pick(index);
    if (event.detail === 0) editor.focusName(); // by keyboard, the fields would be many tabs away
  });
  face.addEventListener("dragstart", (event) => event.dataTransfer.setData(CARD_TYPE, index));
  const tick = h("input", { type: "checkbox" });
  tick.addEventListener("change", () => {
    const { id } = picked.list.cards[index];
    const without = store.choices.without.filter((other) => other !== id);
    choose({ without: tick.checked ? without : [...without, id] });
  });
  const node = dropTarget(h("li.tile", null, face, h("label", null, tick, t("cards.inPlay"))), (dropped) => {
    const from = dropped.getData(CARD_TYPE);
    if (from) picked.reshuffle({ edit: "move", kind: picked.kind, index: Number(from), to: index }, index);
    else picked.addPhotos(dropped.files, dropped.files.length === 1 ? index : undefined);
  });
  node.update = () => {
    const { cards } = picked.list;
    const playing = cards.filter(({ id }) => !store.choices.without.includes(id));
    image.urgent = index === picked.index;
    image.want(cardAddress(picked.kind, index, cards[index]));
    name.textContent = nameOf(cards[index]);
    face.setAttribute("aria-pressed", index === picked.index);
    tick.setAttribute("aria-label", t("cards.inPlayNamed", { name: name.textContent }));
    tick.checked = playing.includes(cards[index]);
    tick.disabled = tick.checked && playing.length === 1;
    node.classList.toggle("out", !tick.checked);
  };
  return node;
}

export function cardsScreen() {
  const [kinds, grid, notes] = [h("div.kinds"), h("ul.deck"), h("div")];
  const editor = dropTarget(
    inspector(picked),
    ({ files }) => files.length && picked.addPhotos([files[0]], picked.index),
  );
  const files = h("input", { type: "file", id: "photos", multiple: true, accept: "image/*,.heic,.heif", hidden: true });
  files.addEventListener("change", () => (picked.addPhotos([...files.files]), (files.value = "")));
  const add = button("", "plus", t("cards.add"), async () => {
    const body = { edit: "add", kind: picked.kind, language: store.languages[0] };
    if (await picked.reshuffle(body, picked.list.cards.length)) editor.focusName();
  });
  const hint = h("small");
  const zone = h(
    "div.dropzone",
    null,
    icon("photo"),
    h("p", null, h("b", null, t("cards.drop")), hint),
    h(
      "div.row",
      null,
      button(".primary", null, t("cards.browse"), () => files.click()),
      add,
      files,
    ),
  );
  const deck = dropTarget(h("div.deck-side", null, kinds, zone, notes, grid), (dropped) =>
    picked.addPhotos(dropped.files),
  );

  const kindButton = ([kind, { word, cards }]) =>
    button(
      `.kind.${kind}`,
      null,
      [word, " ", h("span", null, cards.length)],
      () => ((picked.kind = kind), picked.pick(0)),
      {
        "aria-pressed": String(kind === picked.kind),
        "data-key": kind,
      },
    );

  function update() {
    const { cards, sheet, most } = picked.list;
    const lists = Object.entries(store.kit.lists);
    picked.index = Math.min(picked.index, cards.length - 1);
    refresh(kinds, [picked.kind, lists.map(([, list]) => [list.word, list.cards.length])], () => lists.map(kindButton));
    refresh(notes, sheet, () => sheet && h("p.note-line", null, t("cards.fromSheet", { file: sheet })));
    hint.textContent = t(cards.some((card) => card.standIn) ? "cards.dropReplaces" : "cards.dropAdds");
    add.disabled = cards.length >= most;
    if (grid.kind !== picked.kind) grid.replaceChildren();
    grid.kind = picked.kind;
    while (grid.children.length > cards.length) grid.lastChild.remove();
    while (grid.children.length < cards.length) grid.append(tile(grid.children.length, editor));
    for (const part of [...grid.children, editor]) part.update();
  }

  return Object.assign(h("div", null, heading("cards"), h("div.workbench", null, deck, editor)), { update });
}
