// What the game calls its kinds of card and its envelope, and how a suggestion is worded.

import { h } from "./dom.js";
import { setup, t } from "./net.js";
import { store } from "./store.js";
import { textField } from "./text_field.js";

export function kitWords() {
  const fields = Object.fromEntries(
    Object.keys(setup.usualWords).map((key) => [
      key,
      textField(
        t(`words.${key}`),
        key,
        () => ({ edit: "word" }),
        () => store.kit.words[key],
        {
          usual: () => store.kit.usualWords[key],
          hint: key === "suggestion" && t("words.suggestionHint"),
        },
      ),
    ]),
  );
  const node = h("div.kit-words", null, h("p.hint", null, t("words.hint")), Object.values(fields));
  node.update = () => {
    fields.motive.hidden = fields.motives.hidden = !Object.hasOwn(store.kit.lists, "motive");
    for (const field of Object.values(fields)) field.update();
  };
  return node;
}
