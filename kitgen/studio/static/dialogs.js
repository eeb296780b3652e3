// What the dialogs of the Cards and Story steps share.

import { h } from "./dom.js";
import { t } from "./net.js";
import { confirmed, iconButton } from "./widgets.js";

let serial = 0;

/** The second click of a double one would land on whatever the first has brought under the pointer. */
const ignoreSecond = (event) => event.detail > 1 && (event.preventDefault(), event.stopPropagation());

/** Show a dialog, which goes from the page when it closes. While `holdsTyping()`, dismissing it must be confirmed. */
export function openDialog(classes, title, content, holdsTyping = () => false) {
  const id = `dialog-${(serial += 1)}`;
  async function dismiss(event) {
    event.preventDefault();
    if (!holdsTyping() || (await confirmed(t("dialogs.leave"), t("dialogs.stay"), t("dialogs.discard")))) node.close();
  }
  const node = h(
    `dialog${classes}`,
    {
      "aria-labelledby": id,
      // Before the browser's own handling, which cannot be held back twice in a row.
      onkeydown: (event) => event.key === "Escape" && dismiss(event),
      oncancel: (event) => event.target === node && dismiss(event),
      onclose: () => (node.remove(), addEventListener("click", ignoreSecond, { capture: true, once: true })),
    },
    h("header", null, h("h2", { id }, title), iconButton("close", t("close"), dismiss)),
    content,
  );
  node.addEventListener("click", ignoreSecond, { capture: true });
  document.body.append(node);
  node.showModal();
  return node;
}
