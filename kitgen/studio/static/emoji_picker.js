// A choice of emoji, and a box for any other.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./net.js";
import { button } from "./widgets.js";

const EMOJI = {
  suspect:
    "👵 👴 👩 👨 👧 👦 👶 🧑‍🍳 🧑‍🏫 🧑‍🚀 🧑‍🎨 🕵️ 👸 🤴 🧙 🧚 🧛 🧜 🦸 🥷 🤠 🤡 🎅 👻 🤖 👽 🐶 🐱 🐰 🦊 🐻 🐼 🦁 🐯 🐸 🐵 🐷 🦉 🐧 🦄 🦖 🐙",
  weapon:
    "🎂 🍕 🍌 🥖 🧀 🍫 🍭 🥄 🍳 ☕ 🧹 🪜 🔨 🔧 ✂️ 🔑 🔦 🕯️ ☂️ 🧦 👠 🎩 👑 💍 🎈 🎁 🧸 🪁 ⚽ 🏓 🎣 🛹 🚲 🎸 🎺 🥁 📚 ✏️ 📱 📷 ⏰ 🪄",
  room: "🍽️ 🍳 🛋️ 🛏️ 🛁 🚽 🚪 🪟 🧺 📦 🕸️ 🍷 📚 🖥️ 🎹 🎮 🎱 🎭 🎨 🔬 🔭 🚗 🛠️ 🌳 🌻 🪴 🥕 🏊 🏀 🎠 ⛺ 🏖️ ⛲ 🏠 🏫 🏰 🎪 🚂 ⛵ 🚀 🌋 🏝️",
  further:
    "❤️ 💔 💰 💎 🏆 👑 😋 😡 😱 😴 😈 🤫 🤪 🥱 😢 😇 🤝 🎲 🎭 💌 📜 🌅 ☀️ 🌇 🌙 ⭐ 🕒 🕕 🕘 🕛 ⏳ 📅 🌧️ ⛈️ ❄️ 🌈 🍂 🌸 🔥 👣 🔍 ❓",
  kit: "🎂 🎈 🎁 🎉 🎄 🎃 🐣 💍 ❤️ ⭐ 🌈 🌻 🔍 🕵️ 👣 🗝️ ❓ 🎲 🏠 🏰 🏫 🏖️ ⛺ 🚀 ⚽ 🎸 👑 🦄 🦖 🐶 🐱 🦊 🦉 👻 🤖",
};

/** `purpose` is a usual kind of card, `further`, or `kit` for the cover and the backs. */
export function pickEmoji(purpose, onPick) {
  const pick = (value) => (dialog.close(), onPick(value));
  const other = h("input", { id: "other-emoji", autocomplete: "off" });
  const dialog = openDialog("", t("cards.pickEmoji"), [
    h(
      "div.emoji-grid",
      null,
      EMOJI[purpose].split(" ").map((emoji) => button("", null, emoji, () => pick(emoji))),
    ),
    h(
      "form",
      { onsubmit: (event) => (event.preventDefault(), other.value.trim() && pick(other.value)) },
      h("label", { for: other.id }, t("cards.otherEmoji")),
      h("div.row", null, other, h("button", null, t("cards.use"))),
    ),
  ]);
}
