// The picture on the cover, or on the backs of the cards.

import { h } from "./dom.js";
import { pickEmoji } from "./emoji_picker.js";
import { PHOTO_TYPES, dropTarget, fileInput } from "./file_choice.js";
import { framer } from "./framer.js";
import { pickDrawing } from "./library.js";
import { address, t } from "./net.js";
import { edit, sendFile } from "./saving.js";
import { store } from "./store.js";
import { button, proof } from "./widgets.js";

/** `key` is `cover` or `back`. The cover's preview is beside the fields, and the back has its own. */
export function kitPicture(key) {
  const save = (value) => edit({ edit: "kit-picture", key, value });
  const sendPhoto = ([file]) => file && sendFile(file, { edit: "kit-photo", key });
  const file = fileInput({ id: `${key}-photo`, accept: PHOTO_TYPES }, sendPhoto);
  const photo = button(".small", "photo", t("cards.photo"), () => file.click());
  const remove = button(".small", "bin", t("cards.remove"), () => (photo.focus(), save("")));
  const shelf = key === "cover" ? "room" : "object";
  const [hint, image] = [h("p.hint"), key === "back" && proof(".card", true)];
  const frame = framer(() => ({ ...store.kit.framed[key], owner: { edit: "kit-frame", key }, path: key }));
  const node = h(
    "div.kit-picture",
    null,
    h(
      "fieldset",
      null,
      h("legend", null, t(`pictures.${key}`)),
      h(
        "div.row",
        null,
        photo,
        button(".small", "pencil", t("library.offer"), () => pickDrawing({ shelf, current: store.kit[key] }, save)),
        button(".small", "smile", t("cards.emoji"), () => pickEmoji("kit", save)),
        remove,
        file,
      ),
      frame,
      hint,
    ),
    image,
  );
  node.update = () => {
    remove.hidden = !store.kit[key];
    hint.textContent = t(`pictures.${key}${store.kit[key] ? "Hint" : "None"}`);
    frame.update();
    if (!image) return;
    image.alt = t("pictures.backPreview");
    image.want(address("/proof/back", { lang: store.answers.lang, look: store.kit.look }));
  };
  return dropTarget(node, ({ files }) => sendPhoto(files));
}
