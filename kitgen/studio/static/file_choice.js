// Taking files from the user: chosen in the system's dialog, or dropped.

import { h } from "./dom.js";

export const PHOTO_TYPES = "image/*,.heic,.heif";

/** A hidden file input; `take(files)` gets what is chosen. */
export function fileInput(attributes, take) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => (input.files.length && take([...input.files]), (input.value = "")));
  return input;
}

/** Let files, or anything else of these types, be dropped on an element. */
export function dropTarget(node, onDrop, ...types) {
  node.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.some((type) => type === "Files" || types.includes(type))) return;
    event.preventDefault();
    event.stopPropagation();
    node.classList.add("over");
  });
  node.addEventListener("dragleave", () => node.classList.remove("over"));
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    node.classList.remove("over");
    onDrop(event.dataTransfer);
  });
  return node;
}
