// The title, the story and the look.

import { h } from "./dom.js";
import { folded } from "./fields.js";
import { kitPicture } from "./kit_picture.js";
import { kitWords } from "./kit_words.js";
import { address, setup, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { whatHappened } from "./story_keys.js";
import { textField } from "./text_field.js";
import { gameLanguage, heading, options, partProof, proof, updating } from "./widgets.js";

function themes() {
  const sides = setup.themes.map((theme) => ({ theme, back: proof(".card"), scene: proof(".scene") }));
  const list = sides.map(({ theme, back, scene }) => ({
    value: theme,
    label: t(`themes.${theme}`),
    picture: h("span.pair", null, scene, back),
  }));
  const node = options(
    t("story.theme"),
    ".pictured",
    list,
    () => store.kit.theme,
    (value) => edit({ edit: "theme", value }),
  );
  const tick = node.update;
  node.update = () => {
    tick();
    for (const { theme, ...images } of sides) {
      for (const [side, image] of Object.entries(images)) {
        image.want(address(`/proof/theme/${theme}/${side}`, { lang: store.answers.lang, upheavals: store.upheavals }));
      }
    }
  };
  return node;
}

const gameHistory = () =>
  options(
    t("smallPrint.history"),
    ".history",
    [{ value: "history", label: t("smallPrint.historyTold") }],
    () => (store.kit.history ? ["history"] : []),
    (ticked) => edit({ edit: "history", value: ticked.length > 0 }),
    "checkbox",
  );

const captions = () =>
  options(
    t("words.captions"),
    ".captions",
    [{ value: "captions", label: t("words.captionsGiven") }],
    () => (store.kit.captions ? ["captions"] : []),
    (ticked) => edit({ edit: "captions", value: ticked.length > 0 }),
    "checkbox",
  );

export function storyScreen() {
  const text = (key, more) =>
    textField(
      t(`story.${key}`),
      key,
      () => ({ edit: "text" }),
      () => store.kit[key],
      more,
    );
  const fields = [
    gameLanguage(),
    text("title"),
    text("tagline"),
    text("story", { rows: 7, hint: t("story.storyHint") }),
    themes(),
    whatHappened(),
    folded(t("pictures.fold"), kitPicture("cover"), kitPicture("back")),
    folded(
      t("smallPrint.fold"),
      text("dedication", { hint: t("smallPrint.dedicationHint") }),
      text("credit", { hint: t("smallPrint.creditHint") }),
      gameHistory(),
    ),
    folded(t("words.fold"), kitWords(), captions()),
  ];
  const cover = partProof("cover", t("story.cover"));
  const node = h(
    "div",
    null,
    heading("story"),
    h(
      "div.split",
      null,
      h("div.panel", null, fields),
      h("figure.table", null, cover, h("figcaption", null, t("story.cover"))),
    ),
  );
  return updating(node, ...fields, cover);
}
