// Boxes for the kit's texts. What is typed is a draft, which previews follow, until the user has finished with it.

import { h, refresh } from "./dom.js";
import { setup } from "./net.js";
import { addressed, edit, squashed } from "./saving.js";
import { store, wording } from "./store.js";

let serial = 0;

const savedBoxes = new WeakSet();

/** Whether Ctrl-Z in this element is the browser's to handle: it holds typing that is not in the game. */
export const undoesItself = (element) =>
  Boolean(store.draft || element.closest("dialog, form")) ||
  (element.matches(":read-write") && !savedBoxes.has(element));

export const finishTyping = () => store.draft?.finish();

/** The query that makes a preview show a text not saved yet: that of a card, or with none that of the kit. */
export function draftQuery(card) {
  const isMeant = (body) => body?.edit === (card ? "card-text" : "text") && body.card === card?.handle;
  const body = [...store.queue, store.draft].map((each) => each?.body).findLast(isMeant);
  return body && (body.value.trim() || !["name", "title"].includes(body.key)) ? addressed(body) : {};
}

/**
 * Make an input save once: on Enter, or when it is left. Escape gives the old value back, but in a box of several
 * lines it saves them, as too much would be lost.
 * `bodyOf(value)` is the edit, and `saved()` the value in the kit. `follow` shows that value unless there is a newer.
 */
export function savedWhenFinished(input, bodyOf, saved) {
  let before; // what the box and the kit were when typing began
  let [shown, waiting] = ["", 0];
  savedBoxes.add(input);
  const isDraft = () => store.draft?.input === input;

  function follow() {
    if (isDraft() || waiting || saved() === undefined) return;
    const { selectionStart, selectionEnd } = input;
    if (input.value !== (shown = saved())) {
      input.value = shown;
      if (selectionStart !== null && document.activeElement === input)
        input.setSelectionRange(selectionStart, selectionEnd);
    }
  }

  async function finish() {
    if (!isDraft()) return;
    const [{ body }, was, typed] = [store.draft, before, input.value];
    store.draft = null;
    const replaces = () =>
      was.upheavals !== store.upheavals &&
      ![was.value, typed].map(squashed).includes(squashed(saved() ?? "")) &&
      saved();
    if (typed !== was.value) {
      [shown, waiting] = [typed, waiting + 1];
      await edit(body, { replaces });
      waiting -= 1;
    }
    store.onChange();
  }

  input.addEventListener("input", () => {
    if (!isDraft()) {
      finishTyping();
      before = { value: shown, upheavals: store.upheavals };
    }
    store.draft = { input, body: bodyOf(input.value), finish };
    store.onChange();
  });
  input.addEventListener("blur", finish);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape" ? !isDraft() : event.key !== "Enter" || input.name === "story") return;
    if (event.key === "Escape" && input.type !== "textarea") input.value = before.value;
    event.preventDefault();
    finish();
  });
  return follow;
}

/**
 * A text of the kit, with a box for each language of the game.
 * `target()` gives the edit's address, and `textAt(address)` the text there, if it still exists.
 * `usual()` is the text that is printed for a box left empty, if that is not another language's.
 */
export function textField(label, key, target, textAt, { rows = undefined, hint = undefined, usual = undefined } = {}) {
  const node = h("div.field");
  let boxes = [];
  node.update = () => {
    const where = target();
    refresh(node, [store.languages, where], () => {
      boxes = store.languages.map((language) => textBox(label, { ...where, key, language }, textAt, rows, usual));
      return [boxes.map((box) => box.nodes), hint && h("p.hint", null, hint)];
    });
    for (const box of boxes) box.follow();
  };
  return node;
}

function textBox(label, where, textAt, rows, usual) {
  const { key, language } = where;
  const bilingual = store.languages.length > 1;
  const id = `box-${(serial += 1)}`;
  // The focus passes only to a box for the same text, so that typing never runs on into another card.
  const attributes = { id, rows, lang: language, name: key, autocomplete: "off", "data-key": JSON.stringify(where) };
  const input = h(rows ? "textarea" : "input", attributes);
  const text = () => store.kit && textAt(where);
  const followValue = savedWhenFinished(
    input,
    (value) => ({ ...where, bilingual, value, finished: true }),
    () => (text() ? (text()[language] ?? text()[""] ?? "") : undefined),
  );
  const follow = () => {
    followValue();
    const ours = usual?.();
    input.placeholder = ours ? (ours[language] ?? "") : wording(text(), language);
  };
  const tag = bilingual && h("span.tag", null, setup.languages[language]);
  return { follow, nodes: [h("label", { for: id }, label, tag && " ", tag), input] };
}
