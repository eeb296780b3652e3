// Under a box that holds a list: the names that the server reads in it, or its question about the column.

import { h, show } from "./dom.js";
import { address, ask, complaintsOf } from "./net.js";
import { button, findingList } from "./widgets.js";

const PAUSE = 300; // milliseconds without typing, after which the list is read

/** How the server reads a file or a text. `of` is "guests", "places" or a kind of card. */
export function readList(list, of, more = {}) {
  const query = { of, ...(list instanceof File && { name: list.name }), ...more };
  return ask(address("/api/list", query), list instanceof File ? list : new Blob([list]));
}

/** `update()` follows the box, and `read(file)` asks about a file. Choosing a column puts its names in the box. */
export function listReading(box, of) {
  const element = h("div.list-reading", { "aria-live": "polite" });
  let [latest, shown, timer] = [0, "", 0];

  async function choose(list, column) {
    const answer = await readList(list, of, { column }).catch(() => null);
    if (!answer?.names) return read(list);
    box.focus();
    box.value = answer.names.join("\n");
    for (const type of ["input", "change"]) box.dispatchEvent(new Event(type));
  }

  function view(list, { said, notes, question, columns }) {
    if (!question) return [h("p.hint", null, said), findingList(notes)];
    const choices = columns.map(({ column, label }) => button(".small", null, label, () => choose(list, column)));
    return [h("p", null, h("b", null, question)), h("div.row", null, choices)];
  }

  async function read(list) {
    const turn = (latest += 1);
    const refused = (error) => findingList(complaintsOf(error));
    const isEmpty = typeof list === "string" && !list.trim();
    const nodes = isEmpty ? [] : await readList(list, of).then((answer) => view(list, answer), refused);
    if (turn === latest) show(element, nodes);
  }

  function update() {
    if (box.value === shown) return;
    shown = box.value;
    clearTimeout(timer);
    timer = setTimeout(() => read(shown), PAUSE);
  }

  box.addEventListener("input", update);
  return Object.assign(element, { update, read });
}
