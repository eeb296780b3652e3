// All that can be changed on the picked card.

import { h, refresh } from "./dom.js";
import { framer } from "./framer.js";
import { t } from "./net.js";
import { edit, nameOf, store } from "./store.js";
import { attempt, button, cardAddress, iconButton, proof, textField } from "./widgets.js";

const COLOURS = {
  red: "#c8324b",
  orange: "#ee7d2b",
  yellow: "#f2c230",
  green: "#3a9d5d",
  teal: "#1c8c8c",
  blue: "#2b50aa",
  purple: "#6d3a9c",
  pink: "#f1a3c3",
  brown: "#8a5a34",
  black: "#3b3b47",
};
const EMOJI = {
  suspect:
    "👵 👴 👩 👨 👧 👦 👶 🧑‍🍳 🧑‍🏫 🧑‍🚀 🧑‍🎨 🕵️ 👸 🤴 🧙 🧚 🧛 🧜 🦸 🥷 🤠 🤡 🎅 👻 🤖 👽 🐶 🐱 🐰 🦊 🐻 🐼 🦁 🐯 🐸 🐵 🐷 🦉 🐧 🦄 🦖 🐙",
  weapon:
    "🎂 🍕 🍌 🥖 🧀 🍫 🍭 🥄 🍳 ☕ 🧹 🪜 🔨 🔧 ✂️ 🔑 🔦 🕯️ ☂️ 🧦 👠 🎩 👑 💍 🎈 🎁 🧸 🪁 ⚽ 🏓 🎣 🛹 🚲 🎸 🎺 🥁 📚 ✏️ 📱 📷 ⏰ 🪄",
  room: "🍽️ 🍳 🛋️ 🛏️ 🛁 🚽 🚪 🪟 🧺 📦 🕸️ 🍷 📚 🖥️ 🎹 🎮 🎱 🎭 🎨 🔬 🔭 🚗 🛠️ 🌳 🌻 🪴 🥕 🏊 🏀 🎠 ⛺ 🏖️ ⛲ 🏠 🏫 🏰 🎪 🚂 ⛵ 🚀 🌋 🏝️",
};

function emojiPicker(picked) {
  const grid = h("div.emoji-grid");
  const pick = async (value) => {
    node.close();
    await attempt(edit({ edit: "emoji", ...picked.where, value }));
  };
  const other = h("input", { id: "other-emoji", autocomplete: "off" });
  const node = h(
    "dialog",
    { "aria-labelledby": "emoji-title" },
    h(
      "header",
      null,
      h("h2", { id: "emoji-title" }, t("cards.pickEmoji")),
      iconButton("close", t("close"), () => node.close()),
    ),
    grid,
    h(
      "form",
      { onsubmit: (event) => (event.preventDefault(), other.value.trim() && pick(other.value)) },
      h("label", { for: other.id }, t("cards.otherEmoji")),
      h("div.row", null, other, h("button", null, t("cards.use"))),
    ),
  );
  node.offer = () => {
    refresh(grid, picked.kind, () =>
      EMOJI[picked.kind].split(" ").map((emoji) => button("", null, emoji, () => pick(emoji))),
    );
    other.value = "";
    node.showModal();
  };
  return node;
}

function colourPicker(picked) {
  const save = (value) => attempt(edit({ edit: "colour", ...picked.where, value }, `colour ${picked.card.id}`));
  const swatches = Object.entries(COLOURS).map(([name, value]) => {
    const label = t(`colours.${name}`);
    const swatch = button(".swatch", null, null, () => save(value), { "aria-label": label, title: label, value });
    swatch.style.background = value;
    return swatch;
  });
  const any = h("input", {
    type: "color",
    "aria-label": t("colours.any"),
    title: t("colours.any"),
    oninput: () => save(any.value),
  });
  const node = h("fieldset", null, h("legend", null, t("cards.colour")), h("div.swatches", null, swatches, any));
  node.update = () => {
    for (const swatch of swatches) swatch.setAttribute("aria-pressed", swatch.value === picked.card.colour);
    if (!store.saving) any.value = picked.card.colour;
  };
  return node;
}

export function inspector(picked) {
  const image = proof(".card", true);
  const text = (key, more) =>
    textField(t(`cards.${key}`), key, () => ({ edit: "card-text", ...picked.where, text: picked.card[key] }), more);
  const [name, blurb, phrase] = [
    text("name"),
    text("blurb", { rows: 2 }),
    text("phrase", { hint: t("cards.phraseHint") }),
  ];
  const [frame, colours, emoji] = [framer(picked), colourPicker(picked), emojiPicker(picked)];
  const file = h("input", { type: "file", id: "photo", accept: "image/*,.heic,.heif", hidden: true });
  file.addEventListener("change", () => (picked.addPhotos([...file.files], picked.index), (file.value = "")));

  const move = (by) => () => {
    const to = picked.index + by;
    if (to in picked.list.cards) picked.reshuffle({ edit: "move", ...picked.where, to }, to);
  };
  const [earlier, later] = [
    iconButton("left", t("cards.earlier"), move(-1)),
    iconButton("right", t("cards.later"), move(1)),
  ];
  const remove = button(".small", "bin", t("cards.remove"), async () => {
    const cause = t("cards.removed", { name: nameOf(picked.card) });
    if (await picked.reshuffle({ edit: "remove", ...picked.where }, picked.index))
      store.onNews([{ level: "note", cause }]);
  });

  const node = h(
    "section.inspector",
    { "aria-label": t("cards.picked") },
    h(
      "div.showcase",
      null,
      image,
      h("div.actions", null, h("div.order", null, earlier, t("cards.rank"), later), remove),
    ),
    h(
      "div.fields",
      null,
      name,
      blurb,
      phrase,
      h(
        "fieldset",
        null,
        h("legend", null, t("cards.picture")),
        h(
          "div.row.sources",
          null,
          button(".small", "photo", t("cards.photo"), () => file.click()),
          button(".small", "smile", t("cards.emoji"), emoji.offer),
          button(".small", "letter", t("cards.initial"), () =>
            attempt(edit({ edit: "emoji", ...picked.where, value: "" })),
          ),
        ),
        frame,
      ),
      colours,
    ),
    file,
    emoji,
  );
  node.update = () => {
    image.alt = t("cards.preview", { name: nameOf(picked.card) });
    image.want(cardAddress(picked.kind, picked.index, picked.card));
    earlier.setAttribute("aria-disabled", picked.index === 0);
    later.setAttribute("aria-disabled", picked.index === picked.list.cards.length - 1);
    phrase.hidden = picked.kind === "suspect";
    for (const part of [name, blurb, phrase, frame, colours]) part.update();
  };
  node.focusName = () => {
    node.update();
    name.querySelector("input").focus();
    name.querySelector("input").select();
  };
  return node;
}
