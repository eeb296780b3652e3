// The deck, one kind at a time: drop photos, tick, reorder, and pick a card to change.

import { h, icon, refresh } from "./dom.js";
import { droppedFiles, isPhoto } from "./dropped_files.js";
import { examplesAmong } from "./examples.js";
import { PHOTO_TYPES, dropTarget, fileInput } from "./file_choice.js";
import { nameFaces } from "./group_photo.js";
import { inspector } from "./inspector.js";
import { furtherKinds } from "./kinds.js";
import { missedFaces } from "./missed_faces.js";
import { hasColumnInDoubt, pasteNames } from "./name_list.js";
import { setup, t } from "./net.js";
import { tell } from "./news.js";
import { clueToMend } from "./sample_clues.js";
import { collectionOf, edit, upload } from "./saving.js";
import { cardWith, nameOf, store } from "./store.js";
import { manyTicks } from "./ticks.js";
import { button, cardAddress, heading, proof } from "./widgets.js";

const CARD_TYPE = "application/x-kitgen-card";
const GROUP_ALONE = 2; // faces, in a photo that is dropped by itself

/** The card that is being changed. It outlives the screen, so that coming back finds the same one. */
export const picked = {
  last: { kind: "suspect", index: 0 },
  /** If it has gone, the one that is now in its place. */
  get card() {
    const { handle, kind, index } = this.last;
    const { cards } = store.kit.lists[kind] ?? store.kit.lists.suspect;
    return (this.last = cardWith(handle) ?? cards[Math.min(index, cards.length - 1)]);
  },
  get list() {
    return store.kit.lists[this.card.kind];
  },
  pick(card) {
    this.last = card;
    store.onChange();
  },
  pickKind(kind) {
    this.pick({ kind, index: 0 });
  },
  /** Photos, zipped albums and lists of names. For a photo of several people, the user is asked who is who. */
  async addFiles(files, kind = this.card.kind) {
    const isList = files.length === 1 && collectionOf(files[0]) === "names";
    if (isList && (await hasColumnInDoubt(files[0], kind))) return pasteNames(this, files[0], kind);
    const fewest_faces = files.length === 1 ? GROUP_ALONE : setup.limits.groupAmongOthers;
    const states = await upload(files, { kind, fewest_faces });
    this.pickAdded(
      states.filter((state) => state && !state.group),
      kind,
    );
    for (const file of files.filter((_, at) => states[at]?.group)) {
      if (await nameFaces(file, this, true)) this.pickAdded((await upload([file], { kind })).filter(Boolean), kind);
    }
  },
  /** A file for one card, which `card` is the handle of. */
  async setPhoto(file, card) {
    if (collectionOf(file))
      tell([{ cause: t("drops.notAPhoto", { name: file.name }), cure: t("drops.notAPhotoCure") }]);
    else this.pickAdded((await upload([file], { card })).filter(Boolean));
  },
  /** A single file is for the card. Several photos, or an album of them, are for its kind. */
  async dropOn(card, dropped) {
    const files = await droppedFiles(dropped);
    const arePhotos = files.filter(isPhoto).length > 1 || files.some((file) => collectionOf(file) === "album");
    if (arePhotos) this.addFiles(files);
    else if (files.length) this.setPhoto(files.find(isPhoto) ?? files[0], card);
  },
  pickAdded(states, kind = this.card.kind) {
    const first = states.find((state) => state.kind === kind) ?? states[0];
    // Whoever has begun to type meanwhile stays on that card.
    if (first && !store.draft) this.pick(first.kit.lists[first.kind].cards[first.index]);
  },
};

function tile(card, editor) {
  const image = proof(".card");
  const [name, use, mark] = [h("span.name"), h("span"), h("span.example")];
  const face = h("button.face", { type: "button", draggable: "true", "data-key": card }, image, name);
  face.addEventListener("click", (event) => {
    picked.pick(cardWith(card));
    if (event.detail === 0)
      editor.focusName(); // by keyboard, the fields would be many tabs away
    else if (getComputedStyle(editor).position === "static") editor.scrollIntoView(); // on a phone, they are far below
  });
  face.addEventListener("dragstart", (event) => event.dataTransfer.setData(CARD_TYPE, card));
  const tick = h("input", { type: "checkbox", onchange: () => edit({ edit: "tick", card, value: tick.checked }) });
  const node = dropTarget(
    h("li.tile", null, face, mark, h("label", null, tick, use)),
    (dropped) => {
      const moved = cardWith(Number(dropped.getData(CARD_TYPE)));
      if (!moved) return picked.dropOn(card, dropped);
      edit({ edit: "move", card: moved.handle, to: cardWith(card).index });
      picked.pick(moved);
    },
    CARD_TYPE,
  );
  node.update = () => {
    const now = cardWith(card);
    const ticked = picked.list.cards.filter(({ id }) => !store.answers.without.includes(id));
    const spare = now.kind === "room" && ticked.includes(now) && !store.kit.roomsInPlay.includes(now.id);
    image.urgent = now === picked.card;
    image.want(cardAddress(now));
    name.textContent = nameOf(now);
    [mark.hidden, mark.textContent] = [!now.standIn, now.standIn ? t("examples.mark") : ""];
    use.textContent = t(spare ? "cards.spare" : "cards.inPlay");
    face.setAttribute("aria-pressed", now === picked.card);
    tick.setAttribute("aria-label", t(spare ? "cards.spareNamed" : "cards.inPlayNamed", { name: name.textContent }));
    if (!store.saving) tick.checked = ticked.includes(now);
    tick.disabled = ticked.includes(now) && ticked.length === 1;
    node.classList.toggle("out", !tick.checked || spare);
  };
  return node;
}

export function cardsScreen() {
  const [kinds, grid, notes] = [h("div.kinds"), h("ul.deck"), h("div")];
  const editor = dropTarget(inspector(picked), (dropped) => picked.dropOn(picked.card.handle, dropped));
  const files = fileInput({ id: "photos", multiple: true, accept: `${PHOTO_TYPES},.zip` }, (all) =>
    picked.addFiles(all),
  );
  const group = fileInput({ id: "group-photo", accept: PHOTO_TYPES }, ([file]) => nameFaces(file, picked));
  const fromGroup = button(".quiet", null, t("group.offer"), () => group.click());
  const add = button("", "plus", t("cards.add"), async () => {
    const { kind } = picked.card;
    const state = await edit({ edit: "add", kind, language: store.languages[0] });
    if (!state || store.draft || !store.kit) return;
    picked.pick(state.kit.lists[kind].cards.at(-1));
    editor.focusName();
  });
  const [hint, more, examples] = [h("small"), furtherKinds(picked), examplesAmong(picked)];
  const ticks = manyTicks(picked);
  const faces = missedFaces(picked);
  const clues = clueToMend(picked, (card, language) => (picked.pick(card), editor.focusPhrase(language)));
  let tiles = new Map();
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
    h(
      "div.other-ways",
      null,
      fromGroup,
      group,
      button(".quiet", null, t("names.offer"), () => pasteNames(picked)),
    ),
  );
  const deck = dropTarget(
    h("div.deck-side", null, kinds, zone, notes, examples, faces, clues, ticks, grid, more),
    async (dropped) => picked.addFiles(await droppedFiles(dropped)),
  );

  function kindButton([kind, { word, cards, further, colour }]) {
    const label = [word, " ", h("span", null, cards.length)];
    const node = button(further ? ".kind" : `.kind.${kind}`, null, label, () => picked.pickKind(kind), {
      "aria-pressed": String(kind === picked.card.kind),
      "data-key": kind,
    });
    if (further) node.style.setProperty("--kind", `oklch(from ${colour} min(l, 0.48) c h)`);
    return node;
  }

  function update() {
    const { cards, sheet, most } = picked.list;
    const lists = Object.entries(store.kit.lists);
    const { kind } = picked.card;
    const tabs = lists.map(([key, list]) => [key, list.word, list.colour, list.cards.length]);
    refresh(kinds, [kind, tabs], () => lists.map(kindButton));
    const count = store.kit.roomsInPlay.length;
    const lines = [
      sheet && t("cards.fromSheet", { file: sheet }),
      kind === "room" &&
        count < cards.filter(({ id }) => !store.answers.without.includes(id)).length &&
        t("cards.spareRooms", { count }),
    ];
    refresh(notes, lines, () => lines.map((line) => line && h("p.note-line", null, line)));
    hint.textContent = t(cards.some((card) => card.standIn) ? "cards.dropReplaces" : "cards.dropAdds");
    fromGroup.hidden = kind !== "suspect";
    add.disabled = cards.length >= most;
    tiles = new Map(cards.map(({ handle }) => [handle, tiles.get(handle) ?? tile(handle, editor)]));
    refresh(grid, [...tiles.keys()], () => [...tiles.values()]);
    for (const part of [...tiles.values(), editor, more, examples, faces, clues, ticks]) part.update();
  }

  return Object.assign(h("div", null, heading("cards"), h("div.workbench", null, deck, editor)), { update });
}
