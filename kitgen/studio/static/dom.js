// Elements are built, never parsed from strings, so that whatever a user types stays text.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return show(element, children);
}

/** `h("p.note", {id: "x"}, "text")` */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return fill(element, attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace an element's children. If one had the focus, its successor with the same `data-key` takes it. */
export function show(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.getAttribute("data-key");
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
  return element;
}

/** Like `show`, but only when `facts` differ from the last time: a click or a screen reader is not interrupted. */
export function refresh(element, facts, build) {
  const stamp = JSON.stringify(facts);
  if (element.stamp !== stamp) show(element, build());
  element.stamp = stamp;
}

const ICONS = {
  undo: "M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
  redo: "m16 5 5 5-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3",
  plus: "M12 5v14M5 12h14",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  photo: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 14q4 4 8 0M9 9.5v.5M15 9.5v.5",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-9 16-9 16 0",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  tick: "m5 13 4 4L19 7",
  good: "m5 13 4 4L19 7",
  error: "M12 6v8M12 18v.1",
  warning: "M12 6v8M12 18v.1",
  note: "M12 11v7M12 6.5v.1",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  close: "m6 6 12 12M18 6 6 18",
  folder: "M3 5h7l2 3h9v11H3z",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
