// A list of names, pasted or from a file, made into cards.

import { openDialog } from "./dialogs.js";
import { h, show } from "./dom.js";
import { dropTarget, fileInput } from "./file_choice.js";
import { setup, t } from "./net.js";
import { sendFile } from "./saving.js";
import { button, findingList } from "./widgets.js";

/** Pasted text as the file that it would be: a single line is names between commas, and bullets are no names. */
function asFile(text) {
  const lines = text.replace(/^[ \t]*(?:\d+[.)]|[-–•*])[ \t]+/gm, "").trim();
  return new File([lines.includes("\n") ? lines : lines.split(/[,;\t]/).join("\n")], "names.txt");
}

export function pasteNames(picked) {
  const { kind } = picked.card;
  const box = h("textarea", { id: "names", rows: 8, required: true, spellcheck: "false" });
  const refusal = h("div", { role: "alert" });
  let busy = false;

  async function add(file) {
    if (busy || !file) return;
    busy = true;
    const onRefusal = ({ complaints }) => show(refusal, findingList(complaints));
    const state = await sendFile(file, { edit: "names", kind }, { onRefusal });
    busy = false;
    if (!state) return;
    dialog.close();
    picked.pickAdded([state]);
  }

  const file = fileInput({ id: "list", accept: setup.listEndings.join() }, ([chosen]) => add(chosen));
  const form = h(
    "form",
    { onsubmit: (event) => (event.preventDefault(), add(asFile(box.value))) },
    h("div.field", null, h("label", { for: box.id }, t("names.label")), box, h("p.hint", null, t("names.hint"))),
    refusal,
    h(
      "div.row",
      null,
      h("button.primary", null, t("names.add")),
      button("", "folder", t("names.file"), () => file.click()),
      file,
    ),
  );
  const dialog = openDialog(".names", t("names.title"), form, () => box.value.trim());
  dropTarget(dialog, ({ files }) => add(files[0]));
  box.focus();
}
