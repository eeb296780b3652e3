// The offer of a world's look to a game whose names belong to that world.

import { h, refresh } from "./dom.js";
import { setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { button } from "./widgets.js";

/** Either answer writes a theme into the kit, which ends the offer. */
export function themeSuggestion() {
  const node = h("div.left-over");
  const answer = (label, value) =>
    button(".small", null, label, () => {
      document.querySelector("h1").focus({ preventScroll: true });
      edit({ edit: "theme", value });
    });
  node.update = (wanted) => {
    const world = wanted ? store.kit.suggestedTheme : "";
    refresh(
      node,
      [setup.language, world],
      () =>
        Boolean(world) &&
        h(
          "div.note-line.examples",
          null,
          h("p", null, t("suggestion.offer", { theme: t(`themes.${world}`) })),
          answer(t("suggestion.accept"), world),
          answer(t("suggestion.decline"), store.kit.theme),
        ),
    );
  };
  return node;
}
