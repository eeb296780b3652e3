// The frame round the screens: the bar, the steps, news, and which screen is showing.

import { boardScreen, discardUnfinishedPlan, hasUnfinishedPlan } from "./board.js";
import { cardsScreen, picked } from "./cards.js";
import { h, icon, refresh, show } from "./dom.js";
import { examplesToPrint } from "./examples.js";
import { fairnessScreen } from "./fairness.js";
import { resumeNaming } from "./group_photo.js";
import { lastStep } from "./last_step.js";
import { address, ask, loadWords, setup, t } from "./net.js";
import { keepUnread, leaveNewsBehind, news, tellUnread } from "./news.js";
import { currentSteps, lastStepOf, matters, nearestStep, productMenu } from "./products.js";
import { rulesScreen } from "./rules.js";
import { edit, keepUnsent, settled, turnTo, watch } from "./saving.js";
import { startScreen } from "./start.js";
import { accept, store, wording } from "./store.js";
import { storyScreen } from "./story.js";
import { finishTyping, undoesItself } from "./text_field.js";
import { themeSuggestion } from "./theme_suggestion.js";
import { confirmed, findingList, heading, iconButton } from "./widgets.js";

/** Each product's last step joins these once the server has described it. */
const STEPS = {
  cards: cardsScreen,
  story: storyScreen,
  rules: rulesScreen,
  board: boardScreen,
  fairness: fairnessScreen,
};

const [bar, steps, alarm] = [h("div.bar"), h("nav.steps"), h("div.alarm")];
const [status, title, whichProduct] = [h("span.status"), h("span.kit-title"), productMenu()];
const [stage, onward] = [h("div.stage"), h("div.onward")];
const leftOver = examplesToPrint((card) => (picked.pick(card), (location.hash = "cards")));
const suggestion = themeSuggestion();
let showing = {};

function brokenScreen() {
  const list = h("div");
  const update = () => refresh(list, store.state.complaints, () => findingList(store.state.complaints));
  return Object.assign(h("div.narrow", null, heading("broken"), list), { update });
}

function screenName() {
  const name = location.hash.slice(1);
  if (!store.state.version || name === "start") return "start";
  if (!store.kit) return "broken";
  return nearestStep(name);
}

const can = (way) => (way === "undo" ? store.state.canUndo || hasUnfinishedPlan() : store.state.canRedo);

function travel(way) {
  finishTyping();
  if (way === "undo" && hasUnfinishedPlan()) settled().then(() => hasUnfinishedPlan() && discardUnfinishedPlan(false));
  else if (store.saving || can(way)) edit({ edit: way });
}

async function switchLanguage(language) {
  localStorage.setItem("language", (setup.language = language));
  await loadWords();
  const known = store.state;
  const state = await ask(address("/api/kit"));
  // Any other version comes by the usual way, which says what has changed.
  accept(store.state === known && state.version === known.version ? state : { ...store.state, renamed: {} }, false);
}

function drawBar(name, editing) {
  title.textContent = name === "start" ? "" : store.kit ? wording(store.kit.title) : store.state.name;
  title.title = store.state.file ?? "";
  document.title = name === "start" ? "kitgen" : `${title.textContent} · kitgen`;
  // Built once: a button that is replaced between press and release gets no click.
  refresh(bar, [setup.language, editing], () => [
    h("a.brand", { href: "#start", title: t("otherGames") }, h("img", { src: "/static/logo.svg", alt: "" }), "kitgen"),
    title,
    status,
    editing && whichProduct,
    editing && ["undo", "redo"].map((way) => iconButton(way, t(way), () => travel(way), { "data-key": way })),
    h(
      "select",
      {
        "aria-label": t("pageLanguage"),
        "data-key": "language",
        onchange: (event) => switchLanguage(event.target.value),
      },
      setup.pageLanguages.map((code) =>
        h("option", { value: code, lang: code, selected: code === setup.language }, setup.languages[code]),
      ),
    ),
  ]);
  whichProduct.update();
  for (const each of bar.querySelectorAll("button")) each.setAttribute("aria-disabled", !can(each.dataset.key));
}

function drawStatus() {
  const unsaved = store.offline || hasUnfinishedPlan();
  const state = unsaved ? "unsaved" : store.draft ? "typing" : store.saving ? "saving" : "saved";
  const editing = showing.name in STEPS;
  status.dataset.state = state;
  refresh(status, [setup.language, state, editing], () => editing && [state === "saved" && icon("tick"), t(state)]);
}

function drawSteps(name, editing) {
  const names = currentSteps();
  const next = names[names.indexOf(name) + 1];
  steps.hidden = !editing;
  steps.setAttribute("aria-label", t("steps"));
  refresh(steps, [setup.language, name, names], () =>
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
    [setup.language, name, next],
    () =>
      editing &&
      next &&
      h("a.button.primary", { href: `#${next}` }, t("next", { step: t(`${next}.step`) }), icon("right")),
  );
}

function drawAlarm(name, editing) {
  // The later screens say it themselves.
  const early = ["cards", "story", "rules"].includes(name);
  const { findings = [], remarks = [] } = (early && store.review) || {};
  const belongsHere = ({ code }) => name === { "long-name": "cards", "fewer-starts-than-seats": "rules" }[code];
  const errors = [...findings.filter(({ level }) => level === "error"), ...remarks.filter(belongsHere)].filter(matters);
  const warnings = editing ? store.state.complaints.map((complaint) => ({ ...complaint, level: "warning" })) : [];
  refresh(alarm, [errors, warnings, store.offline], () => [
    findingList([...(store.offline ? [{ cause: t("offline") }] : []), ...errors.slice(0, 2)]),
    warnings.length > 0 &&
      h("details", null, h("summary", null, t("fileWarnings", { count: warnings.length })), findingList(warnings)),
  ]);
}

/** Whether the page must stay on the board: its last stroke is not judged yet, or could not be saved. */
function staysOnBoard(name) {
  if (showing.name !== "board" || name === "board" || !store.kit) return false;
  if (store.saving && !store.offline) return true;
  if (!hasUnfinishedPlan()) return false;
  history.replaceState(null, "", "#board");
  confirmed(t("board.leave"), t("board.stay"), t("board.discard")).then((leaving) => {
    if (!leaving) return;
    discardUnfinishedPlan();
    location.hash = name;
  });
  return true;
}

function draw() {
  const name = staysOnBoard(screenName()) ? "board" : screenName();
  const key = [name, setup.language].join();
  if (setup.game && location.search !== `?game=${setup.game}`)
    history.replaceState(null, "", `?game=${setup.game}${location.hash}`);
  // Without a step in it, the address would show the game that is opened next, and Back would not come back here.
  if (name === "start" && location.hash !== "#start") history.replaceState(null, "", "#start");
  if (showing.key !== key) {
    const moved = showing.name && showing.name !== name;
    showing = { key, name, node: { start: startScreen, broken: brokenScreen, ...STEPS }[name]() };
    document.body.dataset.screen = name;
    show(stage, showing.node);
    // Whoever is going through the products with the arrow keys stays in their list.
    if (moved && document.activeElement !== whichProduct) {
      stage.querySelector("h1").focus();
      scrollTo(0, 0);
    }
  }
  showing.node.update();
  suggestion.update(["cards", "story", currentSteps().at(-1)].includes(name));
  leftOver.update(name === currentSteps().at(-1));
  if (store.draft && !store.draft.input.isConnected) finishTyping();
  for (const part of [drawBar, drawStatus, drawSteps, drawAlarm]) part(name, name in STEPS);
}

// Back or Forward has led to another game.
addEventListener("popstate", () => {
  const game = new URLSearchParams(location.search).get("game");
  if (game && game !== setup.game && location.hash !== "#start") location.reload();
  else store.onChange(); // no hashchange comes if the game in the address changes too
});
addEventListener("hashchange", () => (finishTyping(), leaveNewsBehind(), draw()));
let leftAt;
addEventListener("beforeunload", (event) => {
  leftAt = Date.now();
  // One edit is sent though the page closes. Those behind another would not be.
  finishTyping();
  const stuck = store.queue.length > 1 || (store.saving && (store.offline || !store.kit || store.queue[0].file));
  if (stuck || hasUnfinishedPlan()) event.preventDefault();
});
document.addEventListener("visibilitychange", () => document.hidden && finishTyping());
addEventListener("pagehide", () => (finishTyping(), keepUnsent(), keepUnread(leftAt ?? Date.now())));
// A photo dropped beside its target must not replace the page.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || !(showing.name in STEPS) || undoesItself(event.target)) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});

await loadWords();
for (const product of setup.products) STEPS[lastStepOf(product)] = () => lastStep(product);
show(
  document.body,
  h("header.top", null, bar, steps),
  h("main", null, leftOver, suggestion, stage, onward, alarm),
  news,
);
let drawing = 0;
store.onChange = () => {
  if (store.draft || store.saving) drawStatus(); // "Saved" must not linger for a moment
  // A task later, so that whoever awaits an edit has seen its answer first.
  drawing ||= setTimeout(() => ((drawing = 0), draw()));
};
await turnTo(await ask(address("/api/kit")));
tellUnread();
if (store.kit) resumeNaming(picked);
watch();
