// The picture library, searched by name.

import { openDialog } from "./dialogs.js";
import { ARROW_KEYS, h, show } from "./dom.js";
import { address, ask, complaintsOf, t } from "./net.js";
import { store } from "./store.js";
import { button } from "./widgets.js";

const SEARCH_MS = 120;

/**
 * `onPick` gets a drawing's id, or the value of one of the `plain` choices, each `{value, label, hint}`.
 * The drawings of one `shelf` come first, and `current` is marked.
 */
export function pickDrawing({ shelf, plain = [], current }, onPick) {
  const pick = (value) => (dialog.close(), onPick(value));
  const search = h("input", { type: "search", id: "library-search", autocomplete: "off" });
  const [grid, count] = [h("div.drawings"), h("p.hint", { role: "status" })];
  let [timer, searching] = [null, null];

  const choice = (classes, value, content) =>
    button(classes, null, content, () => pick(value), { value, "aria-pressed": String(value === current) });

  async function find() {
    timer = null;
    const query = search.value.trim();
    const wanted = { query, lang: store.answers.lang, theme: store.kit.suggestedTheme || store.kit.theme };
    const answer = await ask(address("/api/library", wanted)).catch((error) => error);
    if (query !== search.value.trim()) return;
    const found = (answer.drawings ?? []).sort(
      (one, other) => Number(other.kind === shelf) - Number(one.kind === shelf),
    );
    const picture = (id) => h("img", { loading: "lazy", alt: "", src: `/proof/drawing/${id}` });
    show(
      grid,
      found.map(({ id, name }) => choice(".drawing", id, [picture(id), h("span", null, name)])),
    );
    for (const [at, each] of [...grid.children].entries()) each.tabIndex = at ? -1 : 0;
    grid.scrollTop = 0;
    if (!answer.drawings) show(count, complaintsOf(answer)[0].cause);
    else show(count, found.length ? t("library.found", { count: found.length }) : t("library.none", { query }));
  }

  /** The search as it stands, though the last letter was typed a moment ago. */
  const results = () => (timer ? (clearTimeout(timer), (searching = find())) : searching);

  search.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(results, SEARCH_MS))));
  search.addEventListener("keydown", async (event) => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    await results();
    if (event.key === "Enter" && search.value.trim() && dialog.open) grid.firstChild?.click();
    else grid.firstChild?.focus();
  });
  grid.addEventListener("keydown", (event) => {
    if (!(event.key in ARROW_KEYS)) return;
    event.preventDefault();
    const [all, [down, across]] = [[...grid.children], ARROW_KEYS[event.key]];
    const columns = all.filter((each) => each.offsetTop === all[0].offsetTop).length;
    const next = all.indexOf(event.target) + down * columns + across;
    (next < 0 ? search : all[Math.min(next, all.length - 1)]).focus();
  });

  const dialog = openDialog(".library", t("library.title"), [
    h("div.field", null, h("label", { for: search.id }, t("library.search")), search, count),
    grid,
    plain.length > 0 &&
      h(
        "div.row",
        null,
        plain.map(({ value, label, hint }) => choice(".plain", value, [label, " ", h("small", null, hint)])),
      ),
  ]);
  search.focus();
  searching = find();
}
