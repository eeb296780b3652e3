// A layout that rooms can be moved in: one or two storeys, each `{name, rows}` of room ids, with "" for an empty cell.

const EMPTY = "";

export class Layout {
  constructor(storeys) {
    this.names = storeys.map(({ name }) => name);
    this.cells = storeys
      .flatMap(({ rows }, storey) =>
        rows.flatMap((rooms, row) => rooms.map((room, column) => ({ storey, row, column, room }))),
      )
      .filter(({ room }) => room);
  }

  /** As the server takes them. */
  get storeys() {
    return this.names.map((name, storey) => {
      const own = this.cells.filter((cell) => cell.storey === storey);
      const [rows, columns] = ["row", "column"].map((axis) =>
        [...new Set(own.map((cell) => cell[axis]))].sort((a, b) => a - b),
      );
      return { name, rows: rows.map((row) => columns.map((column) => this.at({ storey, row, column }))) };
    });
  }

  at({ storey, row, column }) {
    return (
      this.cells.find((cell) => cell.storey === storey && cell.row === row && cell.column === column)?.room ?? EMPTY
    );
  }

  /** In reading order. */
  cellsOf(room) {
    return this.cells.filter((cell) => cell.room === room).sort((a, b) => a.row - b.row || a.column - b.column);
  }

  /** A room swaps with the one at a spot. In an empty one it keeps its shape, if there is space for that. */
  move(room, { storey, row, column }) {
    const [own, other] = [this.cellsOf(room), this.at({ storey, row, column })];
    if (other) {
      for (const cell of this.cellsOf(other)) cell.room = room;
      for (const cell of own) cell.room = other;
      return;
    }
    this.cells = this.cells.filter((cell) => cell.room !== room);
    const shapeFrom = (grip) =>
      own.map((cell) => ({ storey, room, row: cell.row - grip.row + row, column: cell.column - grip.column + column }));
    const shape = own.map(shapeFrom).find((cells) => !cells.some((cell) => this.at(cell)));
    this.cells.push(...(shape ?? [{ storey, row, column, room }]));
  }

  /** Add cells along one side of a room: empty ones if there are any, else those of a new row or column. */
  grow(room, axis) {
    const own = this.cellsOf(room);
    const places = own.map((cell) => cell[axis]);
    const [first, last] = [Math.min(...places), Math.max(...places)];
    const beside = (edge, step) =>
      own.filter((cell) => cell[axis] === edge).map((cell) => ({ ...cell, [axis]: edge + step }));
    const sameStorey = this.cells.filter(({ storey }) => storey === own[0].storey);
    const isFree = (cell) => !this.at(cell) && sameStorey.some((other) => other[axis] === cell[axis]);
    const free = [beside(last, 1), beside(first, -1)].find((cells) => cells.every(isFree));
    if (free) return this.cells.push(...free);
    // A room that the new line would cut in two grows with it.
    const next = (cell) => ({ ...cell, [axis]: last + 1 });
    const added = sameStorey
      .filter((cell) => cell[axis] === last && [room, this.at(next(cell))].includes(cell.room))
      .map(next);
    for (const cell of sameStorey) cell[axis] += cell[axis] > last;
    this.cells.push(...added);
  }

  shrink(room) {
    const [, ...spare] = this.cellsOf(room);
    this.cells = this.cells.filter((cell) => cell !== spare.at(-1));
  }

  /** The first half of the rooms goes upstairs, or all those of the upper rows. */
  split(names) {
    const rooms = [...new Set(this.cells.map(({ room }) => room))];
    const rows = Math.max(...this.cells.map(({ row }) => row)) + 1;
    const high = rooms.filter((room) => this.cellsOf(room)[0].row < Math.floor(rows / 2));
    const upstairs = high.length && high.length < rooms.length ? high : rooms.slice(0, Math.floor(rooms.length / 2));
    for (const cell of this.cells) cell.storey = upstairs.includes(cell.room) ? 0 : 1;
    this.names = names;
  }

  join() {
    const above = Math.max(...this.cells.filter(({ storey }) => !storey).map(({ row }) => row)) + 1;
    for (const cell of this.cells) [cell.storey, cell.row] = [0, cell.row + cell.storey * above];
    this.names = [""];
  }
}
