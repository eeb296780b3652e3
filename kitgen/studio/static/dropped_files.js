// What a drop holds: its files, and the photos in its folders.

import { setup, t } from "./net.js";
import { tell } from "./news.js";

const MOST_ENTRIES = 1000; // in the folders of one drop
const MOST_NAMED = 4;
const LITTER = /^(\.|__MACOSX|@eaDir|Thumbs\.db$|desktop\.ini$)/i;

const folders = new WeakMap();

export const endingOf = ({ name }) => name.slice(name.lastIndexOf(".")).toLowerCase();
export const isPhoto = (file) => setup.photoEndings.includes(endingOf(file));

/** The path of the dropped folder that a file lay in; empty if it was dropped by itself. */
export const folderOf = (file) => folders.get(file) ?? "";

/** Every file under a folder, or a few more than the most that are taken. */
async function walk(folder, found = []) {
  const reader = folder.createReader();
  const read = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let entries; found.length <= MOST_ENTRIES && (entries = await read()).length;) {
    for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
      if (entry.isDirectory) await walk(entry, found);
      else found.push(entry);
    }
  }
  return found;
}

async function photosIn(folder) {
  const entries = await walk(folder);
  const photos = entries.filter(isPhoto);
  if (!photos.length || entries.length > MOST_ENTRIES) {
    const values = { name: folder.name, most: MOST_ENTRIES };
    tell([{ cause: photos.length ? t("drops.hugeFolder", values) : t("drops.noPhotos", values) }]);
    return [];
  }
  const others = entries.filter((entry) => !isPhoto(entry)).map(({ name }) => name);
  const names = [...others.slice(0, MOST_NAMED), ...(others.length > MOST_NAMED ? ["…"] : [])].join(", ");
  if (others.length) tell([{ level: "warning", cause: t("drops.leftOut", { names, count: others.length }) }]);
  photos.sort((one, other) => one.fullPath.localeCompare(other.fullPath, setup.language, { numeric: true }));
  const read = async (entry) => {
    // One that cannot be read is sent empty, and refused by its name.
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name))));
    folders.set(file, entry.fullPath.slice(0, -entry.name.length));
    return file;
  };
  return Promise.all(photos.map(read));
}

/** Call this while the drop is being handled: the browser empties it afterwards. */
export async function droppedFiles(dataTransfer) {
  const items = [...dataTransfer.items].filter(({ kind }) => kind === "file");
  const taken = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? photosIn(entry) : item.getAsFile();
  });
  return (await Promise.all(taken)).flat();
}
