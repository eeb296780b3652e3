// The whole photo, with a frame to drag over the part that is printed.

import { ARROW_KEYS, clamp, h } from "./dom.js";
import { address, ask, t } from "./net.js";
import { edit } from "./saving.js";
import { store } from "./store.js";
import { button } from "./widgets.js";

const KEY_STEP = 0.02;
const MOST_ZOOM = 4;

/** The picked card's photo, as a framer wants it. */
export const cardPhoto = ({ card }) => ({
  ...card,
  owner: { edit: "frame", card: card.handle },
  path: `${card.kind}/${card.index}`,
  // The name and the line under the photo take their room from its window.
  shapedBy: [card.name, card.blurb],
});

/** `framed()` gives the `photo` with its `focus`, `zoom` and `whole`, the `path` of its proof, and its `owner`'s edit. */
export function framer(framed) {
  const photo = h("img", { alt: "", draggable: "false", onload: () => place() });
  const frame = h("div.frame", { tabindex: 0, role: "application", "aria-label": t("cards.frame") });
  const mount = h("div.mount", null, photo, frame);
  const zoom = h("input", { type: "range", min: 1, max: MOST_ZOOM, step: 0.05 });
  const showWhole = button(".small", null, t("cards.whole"), () => {
    frame.focus();
    edit({ ...framed().owner, whole: true });
  });
  const node = h(
    "div.framer",
    null,
    mount,
    h("div", null, h("p.hint", null, t("cards.frameHint")), h("label.stacked", null, t("cards.zoom"), zoom), showWhole),
  );
  let framing = null; // the window's shape, and the focus that a photo gets when it is given none
  let focus, whole, showing, asked, grip;

  /** Put the frame where the card crops, and return its centre. */
  function place() {
    // A zoom is saved with the frame's centre, so it must wait for the frame.
    zoom.disabled = frame.hidden = !framing || !photo.complete || !photo.naturalWidth;
    if (frame.hidden) return null;
    const wider = photo.naturalWidth / photo.naturalHeight / framing.shape;
    const size = whole ? [1, 1] : [Math.min(1, 1 / wider), Math.min(1, wider)].map((share) => share / zoom.value);
    const centre = (focus ?? framing.focus).map((share, axis) => clamp(share, size[axis] / 2, 1 - size[axis] / 2));
    const [left, top, width, height] = [centre[0] - size[0] / 2, centre[1] - size[1] / 2, ...size].map(
      (share) => `${share * 100}%`,
    );
    Object.assign(frame.style, { left, top, width, height });
    return centre;
  }

  function moveTo(point) {
    [focus, whole] = [point, false];
    if (!(focus = place())) return;
    const { owner } = framed();
    edit({ ...owner, x: focus[0], y: focus[1], zoom: Number(zoom.value) }, { merge: JSON.stringify(owner) });
  }

  const pointOf = (event) => {
    const box = photo.getBoundingClientRect();
    return [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
  };
  const drag = (event) => grip && moveTo(pointOf(event).map((share, axis) => share + grip[axis]));
  mount.addEventListener("pointerdown", (event) => {
    if (frame.hidden) return;
    mount.setPointerCapture(event.pointerId);
    grip = event.target === frame ? place().map((share, axis) => share - pointOf(event)[axis]) : [0, 0];
    if (event.target !== frame) drag(event);
  });
  mount.addEventListener("pointermove", drag);
  mount.addEventListener("lostpointercapture", () => (grip = null));
  frame.addEventListener("keydown", (event) => {
    if (!(event.key in ARROW_KEYS)) return;
    event.preventDefault();
    const [[down, across], [x, y]] = [ARROW_KEYS[event.key], place()];
    moveTo([x + across * KEY_STEP, y + down * KEY_STEP]);
  });
  zoom.addEventListener("input", () => moveTo(focus));

  node.update = () => {
    const now = framed();
    node.hidden = !now.photo;
    if (node.hidden) return;
    const [{ path }, query] = [now, { id: now.id ?? "", photo: now.photo }];
    const identity = JSON.stringify([now.owner, now.photo]);
    if (showing !== identity) {
      [showing, framing, grip] = [identity, null, null];
      photo.src = address(`/proof/photo/${path}`, query);
    }
    const facts = JSON.stringify([showing, now.shapedBy, store.kit.look, store.answers.lang, store.returns]);
    if (facts !== asked) {
      asked = facts;
      ask(address(`/api/framing/${path}`, { ...query, lang: store.answers.lang })).then(
        (answer) => facts === asked && ((framing = answer), place()),
        () => (asked = null),
      );
    }
    zoom.max = Math.max(now.zoom > MOST_ZOOM ? zoom.max : MOST_ZOOM, now.zoom); // a face in a group may be closer
    if (!grip && !store.saving) [focus, whole, zoom.value] = [now.focus, now.whole, now.zoom];
    showWhole.hidden = now.whole;
    place();
  };
  return node;
}
