// A map that can be painted on. Its marks are those of a kit's `map`.

import { setup } from "./net.js";

export const DOORS = { "^": [-1, 0], ">": [0, 1], v: [1, 0], "<": [0, -1] };
export const [CORRIDOR, NOTHING, STAIRS] = [".", "#", "="];
export const isRoom = (mark) => /^[A-Z]$/.test(mark ?? "");
export const isStart = (mark) => /^[1-9]$/.test(mark ?? "");

export class Plan {
  constructor({ rows, letters, passages, closed }) {
    this.marks = rows.map((row) => [...row]);
    this.letters = structuredClone(letters);
    this.passages = structuredClone(passages);
    this.closed = structuredClone(closed);
  }

  get height() {
    return this.marks.length;
  }

  get width() {
    return this.marks[0].length;
  }

  get rows() {
    return this.marks.map((row) => row.join(""));
  }

  at(row, column) {
    return this.marks[row]?.[column];
  }

  /** `[row, column, mark]` for each square whose mark passes a test. */
  squares(test = (mark) => mark !== undefined) {
    return this.marks
      .flatMap((marks, row) => marks.map((mark, column) => [row, column, mark]))
      .filter(([, , mark]) => test(mark));
  }

  /** The ids of the rooms that have a square. */
  get rooms() {
    const used = this.rows.join("");
    return Object.entries(this.letters)
      .filter(([letter]) => used.includes(letter))
      .map(([, room]) => room);
  }

  letterOf(room) {
    const used = this.rows.join("");
    const letter =
      Object.keys(this.letters).find((each) => this.letters[each] === room) ??
      [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((each) => !used.includes(each));
    if (letter) this.letters[letter] = room;
    return letter;
  }

  /** Use a tool on a square. False if it can do nothing there. */
  paint(tool, row, column) {
    const old = this.at(row, column);
    const mark = tool.startsWith("room:") ? this.letterOf(tool.slice(5)) : this.markOf(tool, row, column);
    if (!old || !mark) return false;
    if (tool === "first")
      for (const [r, c] of this.squares((each) => each === "1")) this.marks[r][c] = isStart(old) ? old : CORRIDOR;
    this.marks[row][column] = mark;
    if (isStart(old) || isStart(mark)) this.numberStarts();
    return true;
  }

  markOf(tool, row, column) {
    const old = this.at(row, column);
    if (tool === "corridor") return CORRIDOR;
    if (tool === "nothing") return NOTHING;
    if (isRoom(old)) return null;
    if (tool === "door") {
      // Each click turns the door to the next room beside it, and the last one takes it away.
      const ways = Object.keys(DOORS).filter((way) => isRoom(this.at(row + DOORS[way][0], column + DOORS[way][1])));
      return ways.length ? (ways[ways.indexOf(old) + 1] ?? CORRIDOR) : null;
    }
    if (tool === "first") return "1";
    if (isStart(old)) return CORRIDOR;
    return this.squares(isStart).length < setup.limits.starts ? "9" : null;
  }

  /** Clockwise, from the start with the lowest number. */
  numberStarts() {
    const starts = this.squares(isStart).sort((one, other) => one[2] - other[2]);
    const bearing = ([row, column]) => Math.atan2(row - (this.height - 1) / 2, column - (this.width - 1) / 2);
    const turn = (square) => (bearing(square) - bearing(starts[0]) + 2 * Math.PI) % (2 * Math.PI);
    [...starts]
      .sort((one, other) => turn(one) - turn(other))
      .forEach(([row, column], at) => (this.marks[row][column] = String(at + 1)));
  }

  /** Each room takes the other's place and passages. One of them need not be on the plan. */
  swap(one, other) {
    const moved = (room) => (room === one ? other : room === other ? one : room);
    for (const letter of Object.keys(this.letters)) this.letters[letter] = moved(this.letters[letter]);
    this.passages = this.passages.map((pair) => pair.map(moved));
  }

  resize(height, width) {
    const starts = this.squares(isStart).length;
    this.marks = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => this.at(row, column) ?? NOTHING),
    );
    if (this.squares(isStart).length !== starts) this.numberStarts();
  }
}
