// A group photo whose faces are being named, kept in the browser so that a reload loses nothing.

import { setup } from "./net.js";

const KEY = "naming";

const kept = () => JSON.parse(sessionStorage.getItem(KEY));
// A private window may keep no files. The names then wait for the same photo to be chosen again.
const photos = () => globalThis.caches?.open(KEY).catch(() => null);
const addressOf = (name) => `/${KEY}?${new URLSearchParams({ name, game: setup.game })}`;

export async function keepPhoto(file) {
  await (await photos())?.put(addressOf(file.name), new Response(file)).catch(() => null);
}

/** `faces` are plain values. */
export function keepFaces({ name, size }, faces) {
  sessionStorage.setItem(KEY, JSON.stringify({ game: setup.game, name, size, faces }));
}

/** The faces that were being named on this photo, if any were. */
export function keptFaces({ name, size }) {
  const found = kept();
  return found?.game === setup.game && found.name === name && found.size === size ? found.faces : null;
}

export async function forgetNaming({ name }) {
  sessionStorage.removeItem(KEY);
  await (await photos())?.delete(addressOf(name));
}

/** The photo that this tab was naming in this game before it was reloaded, if there is one. */
export async function unfinishedPhoto() {
  const { game, name } = kept() ?? {};
  const found = game === setup.game && (await (await photos())?.match(addressOf(name)));
  return found ? new File([await found.blob()], name) : null;
}
