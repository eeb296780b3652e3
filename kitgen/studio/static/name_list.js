// A list of names, pasted or from a file, made into cards.

import { openDialog } from "./dialogs.js";
import { h, show } from "./dom.js";
import { dropTarget, fileInput } from "./file_choice.js";
import { listReading, readList } from "./list_reading.js";
import { setup, t } from "./net.js";
import { sendFile } from "./saving.js";
import { button, findingList } from "./widgets.js";

/** Whether a file is a list in which the user must point out the column of names. */
export const hasColumnInDoubt = (file, kind) =>
  readList(file, kind).then(
    ({ question }) => Boolean(question),
    () => false,
  );

/** The dialog for a list. `doubtful` is a file to ask about at once. */
export function pasteNames(picked, doubtful = null, kind = picked.card.kind) {
  const box = h("textarea", { id: "names", rows: 8, required: true, spellcheck: "false" });
  const refusal = h("div", { role: "alert" });
  const reading = listReading(box, kind);
  let busy = false;

  async function add(file) {
    if (busy || !file) return;
    busy = true;
    const onRefusal = ({ complaints }) => {
      const isInDoubt = complaints[0].key === "lists.which_column";
      show(refusal, !isInDoubt && findingList(complaints));
      if (isInDoubt) reading.read(file);
      else show(reading);
    };
    const state = await sendFile(file, { edit: "names", kind }, { onRefusal });
    busy = false;
    if (!state) return;
    dialog.close();
    picked.pickAdded([state]);
  }

  const file = fileInput({ id: "list", accept: setup.listEndings.join() }, ([chosen]) => add(chosen));
  const form = h(
    "form",
    { onsubmit: (event) => (event.preventDefault(), add(new File([box.value], "names.txt"))) },
    h("div.field", null, h("label", { for: box.id }, t("names.label")), box, h("p.hint", null, t("names.hint"))),
    reading,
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
  if (doubtful) reading.read(doubtful);
}
