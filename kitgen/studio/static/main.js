// The frame round the screens: the bar, the steps, news, and which screen is showing.

import { boardScreen } from "./board.js";
import { cardsScreen } from "./cards.js";
import { h, icon, refresh, show } from "./dom.js";
import { fairnessScreen } from "./fairness.js";
import { ask, loadWords, setup, t } from "./net.js";
import { printScreen } from "./print.js";
import { rulesScreen } from "./rules.js";
import { startScreen } from "./start.js";
import { accept, edit, store, watch, wording } from "./store.js";
import { storyScreen } from "./story.js";
import { attempt, findingList, heading, iconButton } from "./widgets.js";

const STEPS = {
  cards: cardsScreen,
  story: storyScreen,
  rules: rulesScreen,
  board: boardScreen,
  fairness: fairnessScreen,
  print: printScreen,
};
const NEWS_MS = 6000;

const [bar, steps, alarm] = [h("div.bar"), h("nav.steps"), h("div.alarm")];
const [status, news] = [h("span.status"), h("div.news", { role: "status" })];
const [stage, onward] = [h("div.stage"), h("div.onward")];
let showing = {};
let newsTimer;

function brokenScreen() {
  const list = h("div");
  const update = () => refresh(list, store.state.complaints, () => findingList(store.state.complaints));
  return Object.assign(h("div.narrow", null, heading("broken"), list), { update });
}

function screenName() {
  const name = location.hash.slice(1);
  if (!store.state.version || name === "start") return "start";
  if (!store.kit) return "broken";
  return Object.hasOwn(STEPS, name) ? name : "cards";
}

function travel(way) {
  if (way === "undo" && showing.node.discard?.()) return;
  if (store.saving || store.state[way === "undo" ? "canUndo" : "canRedo"]) attempt(edit({ edit: way }));
}

async function switchLanguage(language) {
  localStorage.setItem("language", (setup.language = language));
  await loadWords();
  accept(await ask("/api/kit"));
}

function drawBar(name, editing) {
  const title = store.kit ? wording(store.kit.title) : (store.state.name ?? "");
  const { canUndo, canRedo } = store.state;
  document.title = name === "start" ? "kitgen" : `${title} · kitgen`;
  refresh(bar, [setup.language, name, title, canUndo, canRedo], () => [
    h("a.brand", { href: "#start", title: t("otherGames") }, h("img", { src: "/static/logo.svg", alt: "" }), "kitgen"),
    h("span.kit-title", { title: store.state.file }, name !== "start" && title),
    status,
    editing &&
      [
        ["undo", canUndo],
        ["redo", canRedo],
      ].map(([way, can]) =>
        iconButton(way, t(way), () => travel(way), { "aria-disabled": String(!can), "data-key": way }),
      ),
    h(
      "select",
      {
        "aria-label": t("pageLanguage"),
        "data-key": "language",
        onchange: (event) => switchLanguage(event.target.value),
      },
      Object.entries(setup.languages).map(([code, label]) =>
        h("option", { value: code, lang: code, selected: code === setup.language }, label),
      ),
    ),
  ]);
  const unsaved = store.offline || showing.node.hasDraft?.() || stage.querySelector("[aria-invalid=true]");
  const saved = unsaved ? "unsaved" : store.saving ? "saving" : "saved";
  status.dataset.state = saved;
  refresh(status, [setup.language, saved, editing], () => editing && [saved === "saved" && icon("tick"), t(saved)]);
}

function drawSteps(name, editing) {
  const names = Object.keys(STEPS);
  const next = names[names.indexOf(name) + 1];
  steps.hidden = !editing;
  steps.setAttribute("aria-label", t("steps"));
  refresh(steps, [setup.language, name], () =>
    names.map((step, at) =>
      h(
        "a",
        { href: `#${step}`, "aria-current": step === name && "step", "data-key": step },
        h("span", null, at + 1),
        t(`${step}.step`),
      ),
    ),
  );
  refresh(
    onward,
    [setup.language, name],
    () =>
      editing &&
      next &&
      h("a.button.primary", { href: `#${next}` }, t("next", { step: t(`${next}.step`) }), icon("right")),
  );
}

function drawAlarm(name, editing) {
  // The last three screens say it themselves.
  const early = ["cards", "story", "rules"].includes(name);
  const errors = early ? (store.review?.findings ?? []).filter((finding) => finding.level === "error") : [];
  const warnings = editing ? store.state.complaints.map((complaint) => ({ ...complaint, level: "warning" })) : [];
  refresh(alarm, [errors, warnings, store.offline], () => [
    findingList([...(store.offline ? [{ cause: t("offline") }] : []), ...errors.slice(0, 2)]),
    warnings.length > 0 &&
      h("details", null, h("summary", null, t("fileWarnings", { count: warnings.length })), findingList(warnings)),
  ]);
}

function draw() {
  const name = screenName();
  const key = [name, setup.language].join();
  if (showing.key !== key) {
    const moved = showing.name && showing.name !== name;
    if (showing.node?.hasDraft?.()) tell([{ level: "warning", cause: t("board.dropped") }]);
    showing = { key, name, node: { start: startScreen, broken: brokenScreen, ...STEPS }[name]() };
    document.body.dataset.screen = name;
    show(stage, showing.node);
    if (moved) {
      stage.querySelector("h1").focus();
      scrollTo(0, 0);
    }
  }
  showing.node.update();
  for (const part of [drawBar, drawSteps, drawAlarm]) part(name, name in STEPS);
}

function tell(complaints) {
  clearTimeout(newsTimer);
  show(
    news,
    findingList(complaints),
    iconButton("close", t("close"), () => show(news)),
  );
  if (complaints.every(({ level }) => level === "note")) newsTimer = setTimeout(() => show(news), NEWS_MS);
}

addEventListener("hashchange", () => (show(news), draw()));
addEventListener("beforeunload", (event) => (store.saving || showing.node?.hasDraft?.()) && event.preventDefault());
// A photo dropped beside its target must not replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || !(showing.name in STEPS) || event.target.closest("dialog, [aria-invalid=true]"))
    return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});

await loadWords();
show(document.body, h("header.top", null, bar, steps), h("main", null, stage, onward, alarm), news);
let drawing = false;
store.onNews = tell;
// A task later, so that whoever awaits an edit has seen its answer first.
store.onChange = () => (drawing ||= setTimeout(() => ((drawing = false), draw())));
accept(await ask("/api/kit"));
watch();
