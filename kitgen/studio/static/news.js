// What the page has to tell the user. No message pushes out another before it could be read.

import { h, icon, refresh } from "./dom.js";
import { t } from "./net.js";

const READING_MS = 8000;
const GLIMPSE_MS = 1000;
const UNREAD = "unread";
// Of these, only the latest message is still true.
const PASSING = ["studio_changes.undo", "studio_changes.redo", "studio_changes.examples_replaced"];

export const news = h("div.news", { role: "status" });
let items = [];

// The news has the foot of the window to itself: whatever else stays in view there makes room.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--news", `${news.offsetHeight}px`);
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const isCovered = top < innerHeight && bottom > news.getBoundingClientRect().top;
  if (items.length && isCovered && focused.matches("main :is(input, textarea)"))
    focused.scrollIntoView({ block: "nearest" });
}).observe(news);

/** One complaint or finding. `badge` stands in for its icon, and `action` is a button that mends it. */
export function findingItem({ level = "error", place = "", cause, cure = "" }, badge, action) {
  return h(
    `li.finding.${level}`,
    null,
    h("span.badge", { role: "img", "aria-label": `${t(`level.${level}`)} ${badge ?? ""}` }, badge ?? icon(level)),
    h("div", null, place && h("code", null, place), h("p", null, h("b", null, cause), " ", cure)),
    action,
  );
}

function keep(test) {
  items = items.filter(test);
  const close = { type: "button", "aria-label": t("close"), "data-key": "close", onclick: () => keep(() => false) };
  refresh(
    news,
    items,
    () =>
      items.length > 0 && [
        h(
          "ul.findings",
          { tabindex: 0 },
          items.map((item) => findingItem(item)),
        ),
        h("button.round", close, icon("close")),
      ],
  );
}

/** Clear what has been up long enough, once the user has moved on. */
export const clearOldNews = () => keep(({ at }) => Date.now() - at < READING_MS);

/** What was said in a step that the user has left goes once it has been up long enough. */
export function leaveNewsBehind() {
  const behind = items;
  clearOldNews();
  setTimeout(() => keep((item) => !behind.includes(item)), READING_MS);
}

/** Keep, for the page that a reload brings, what came too late to be read before the user left at this time. */
export function keepUnread(leftAt) {
  const unread = items.filter(({ at, level }) => level !== "note" && at > leftAt - GLIMPSE_MS);
  sessionStorage.setItem(UNREAD, JSON.stringify(unread));
}

export function tellUnread() {
  tell(JSON.parse(sessionStorage.getItem(UNREAD)) ?? []);
  sessionStorage.removeItem(UNREAD);
}

/** A note goes by itself. The rest stays until it is closed, or is old when there is something new. */
export function tell(complaints) {
  if (!complaints.length) return;
  const told = complaints.map((complaint) => ({ ...complaint, at: Date.now() }));
  const isRepeated = (old) =>
    told.some(
      ({ cause, cure, key }) =>
        (old.cause === cause && old.cure === cure) || (PASSING.includes(key) && PASSING.includes(old.key)),
    );
  items = [...items.filter((old) => !isRepeated(old)), ...told];
  clearOldNews();
  setTimeout(() => keep((item) => item.level !== "note" || !told.includes(item)), READING_MS);
}
