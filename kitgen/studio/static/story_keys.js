// What happened, and each suspect's part in it. Both are folded away, since the theme fills every gap.

import { h } from "./dom.js";
import { folded, menu } from "./fields.js";
import { t } from "./net.js";
import { edit } from "./saving.js";
import { cardWith, store } from "./store.js";
import { textField } from "./text_field.js";

const field = (key, target, textAt) => textField(t(`part.${key}`), key, target, textAt, { hint: t(`part.${key}Hint`) });

export const whatHappened = () =>
  folded(
    t("part.caseFold"),
    ...["missing", "victim", "ending"].map((key) =>
      field(
        key,
        () => ({ edit: "text" }),
        () => store.kit[key],
      ),
    ),
  );

export function partInStory(picked) {
  const pronoun = menu(
    "pronoun",
    t("part.pronoun"),
    () => ["", "she", "he", "they"].map((value) => [value, t(`part.${value || "noPronoun"}`)]),
    () => picked.card.pronoun,
    (value) => edit({ edit: "pronoun", card: picked.card.handle, value }),
  );
  const texts = ["traits", "alibi", "secret", "costume"].map((key) =>
    field(
      key,
      () => ({ edit: "persona", card: picked.card.handle }),
      ({ card }) => cardWith(card)?.[key],
    ),
  );
  const node = folded(t("part.suspectFold"), h("p.hint", null, t("part.suspectHint")), pronoun, ...texts);
  const update = node.update;
  node.update = () => {
    node.hidden = picked.card.kind !== "suspect";
    update();
  };
  return node;
}
