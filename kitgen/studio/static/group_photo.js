// A group photo: its faces are ringed, and each one that is given a name becomes a suspect.

import { openDialog } from "./dialogs.js";
import { ARROW_KEYS, clamp, h, show } from "./dom.js";
import { address, ask, complaintsOf, t } from "./net.js";
import { tell } from "./news.js";
import { fitsUpload, sendFile } from "./saving.js";
import { nameOf, store } from "./store.js";
import { forgetNaming, keepFaces, keepPhoto, keptFaces, unfinishedPhoto } from "./unfinished_naming.js";
import { button, findingList, progress } from "./widgets.js";

const USUAL_WIDTH = 0.12; // of a face, as a share of the photo's shorter side
const [RING, CROP] = [1.1, 1.35]; // face widths across
const FOCUS_DROP = 0.15; // face widths from the middle of a face down to the focus of its portrait
const THUMBNAIL = 200;
const KEY_STEP = 0.02;

const percent = (share) => `${share * 100}%`;

/** Open again the photo whose faces were being named when the page was reloaded. */
export async function resumeNaming(picked) {
  const file = await unfinishedPhoto();
  if (file) nameFaces(file, picked);
}

/** Resolves when the dialog closes: to true if, being offered that, the user wants the whole photo on one card. */
export async function nameFaces(file, picked, offersWhole = false) {
  if (!fitsUpload(file)) return false;
  const body = h("div", null, progress(t("group.looking")));
  const faces = []; // each `{middle, width, byHand, ring, input}`
  const named = () => faces.filter(({ input }) => input.value.trim());
  const dialog = openDialog(".group", t("group.title"), body, () => named().length > 0);
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  const found = ask(address("/api/faces", { name: file.name }), file).catch((error) => error);
  const [answer] = await Promise.all([found, keepPhoto(file)]);
  closed.then(() => forgetNaming(file));
  if (answer instanceof Error) return (dialog.close(), tell(complaintsOf(answer)), false);
  const photo = await createImageBitmap(new Blob([Uint8Array.from(atob(answer.photo), (each) => each.charCodeAt(0))]));
  const sides = [photo.width, photo.height];
  const dropOf = (width) => (FOCUS_DROP * width * Math.min(...sides)) / photo.height;
  const pixelsOf = ({ middle, width }) => [middle[0] * sides[0], middle[1] * sides[1], width * Math.min(...sides)];

  const whole = h("canvas", { width: photo.width, height: photo.height });
  whole.getContext("2d").drawImage(photo, 0, 0);
  const sight = h("span.sight");
  const mount = h("div.crowd", { tabindex: 0, role: "application", "aria-label": t("group.photo") }, whole, sight);
  const [list, refusal, submit] = [h("ul.faces"), h("div", { role: "alert" }), h("button.primary")];
  const waiting = store.kit.lists.suspect.cards.filter((card) => !card.photo && !card.standIn);
  const known = h(
    "datalist",
    { id: "known-names" },
    waiting.map((card) => h("option", { value: nameOf(card) })),
  );
  let [aim, busy] = [[0.5, 0.5], false];

  function count() {
    submit.textContent = named().length ? t("group.add", { count: named().length }) : t("group.addNone");
    submit.setAttribute("aria-disabled", busy || !named().length);
    for (const { ring, input } of faces) ring.classList.toggle("named", Boolean(input.value.trim()));
    keepFaces(
      file,
      faces.map(({ middle, width, byHand, input }) => ({ middle, width, byHand, name: input.value })),
    );
  }

  function addFace(face) {
    const number = faces.push(face);
    const thumbnail = h("canvas", { width: THUMBNAIL, height: THUMBNAIL, "aria-hidden": "true" });
    const draw = () => {
      const [x, y, width] = pixelsOf(face);
      const [pen, side] = [thumbnail.getContext("2d"), Math.min(width * CROP, ...sides)];
      const corner = [x, y].map((at, axis) => clamp(at - side / 2, 0, sides[axis] - side));
      pen.drawImage(photo, ...corner, side, side, 0, 0, THUMBNAIL, THUMBNAIL);
      const [left, top] = face.middle.map(percent);
      Object.assign(face.ring.style, { left, top, width: percent((width * RING) / photo.width) });
    };
    face.ring = h("span.ring", { "aria-hidden": "true" }, h("b", null, number));
    face.input = h("input", {
      "aria-label": t("group.name", { number }),
      placeholder: t("group.leftOut"),
      value: face.name,
      list: known.id,
      autocomplete: "off",
      oninput: count,
      onfocus: () => {
        for (const { ring } of faces) ring.classList.toggle("current", ring === face.ring);
        face.input.scrollIntoView({ block: "nearest" });
      },
      onkeydown: (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        (faces[number]?.input ?? submit).focus();
      },
    });
    const size = h("input", {
      type: "range",
      min: 0.02,
      max: 0.5,
      step: 0.005,
      "aria-label": t("group.size", { number }),
    });
    size.value = face.width;
    size.addEventListener("input", () => ((face.width = Number(size.value)), draw(), count()));
    mount.append(face.ring);
    list.append(h("li", null, thumbnail, h("b", { "aria-hidden": "true" }, number), face.input, face.byHand && size));
    draw();
    return face;
  }

  /** Go to the name of the face at a point, which is a new one if none is ringed there. */
  function pointAt(middle) {
    const distance = (face) => Math.hypot(...middle.map((share, axis) => (share - face.middle[axis]) * sides[axis]));
    const [nearest] = [...faces].sort((one, other) => distance(one) - distance(other));
    const isRinged = nearest && distance(nearest) < (pixelsOf(nearest)[2] * RING) / 2;
    (isRinged ? nearest : addFace({ middle, width: nearest?.width ?? USUAL_WIDTH, byHand: true })).input.focus();
  }

  mount.addEventListener("click", (event) => {
    const box = whole.getBoundingClientRect();
    pointAt([(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height].map((at) => clamp(at, 0, 1)));
  });
  mount.addEventListener("keydown", (event) => {
    const way = ARROW_KEYS[event.key];
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!way) return pointAt(aim);
    aim = [aim[0] + way[1] * KEY_STEP, aim[1] + way[0] * KEY_STEP].map((share) => clamp(share, 0, 1));
    [sight.style.left, sight.style.top] = aim.map(percent);
  });

  async function onsubmit(event) {
    event.preventDefault();
    if (busy || !named().length) return;
    busy = true;
    count();
    const chosen = named().map(({ input, middle: [x, y], width }) => ({
      name: input.value,
      x,
      y: Math.min(1, y + dropOf(width)),
      width,
    }));
    const onRefusal = ({ complaints }) => show(refusal, findingList(complaints));
    const state = await sendFile(file, { edit: "group", faces: JSON.stringify(chosen) }, { onRefusal });
    busy = false;
    if (!state) return count();
    dialog.close();
    picked.pickAdded([state]);
  }

  const ringed = answer.faces.map(({ focus, width }) => ({ middle: [focus[0], focus[1] - dropOf(width)], width }));
  for (const face of keptFaces(file) ?? ringed) addFace(face);
  count();
  const asOne = offersWhole && button("", null, t("group.whole"), () => dialog.close("whole"));
  const lead = faces.length ? t("group.found", { count: faces.length }) : t("group.none");
  show(
    body,
    h(
      "form",
      { onsubmit },
      h("p", null, h("b", null, lead), " ", t("group.lead")),
      findingList(answer.notes),
      h("div.naming", null, h("div", null, mount, h("p.hint", null, t("group.missed"))), list),
      known,
      h("footer", null, refusal, h("div.row", null, asOne, submit)),
    ),
  );
  (faces[0]?.input ?? mount).focus();
  await closed;
  return dialog.returnValue === "whole";
}
