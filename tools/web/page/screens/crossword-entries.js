// The entries and marks of a crossword's grid. The screen needs them before the solver has answered.

import { cellsOf, edited, textOf } from "../grid.js";

/** @import { At } from "../grid.js" */
/** @typedef {At & {down: boolean, number: number, name: string, place: string, cells: At[]}} Entry */

/** @type {(at: At, kind: string) => string} */
export const markAt = ({ row, col }, kind) => `${row}.${col}${kind}`;

/** @param {string} marks */
export const markSet = (marks) => new Set(marks.split(" ").filter(Boolean));

/**
 * Returns the entries across and then those down, numbered as the solver numbers them.
 * @type {(crossword: import("../answers.js").Crossword) => Entry[]}
 */
export function entriesOf({ grid, marks }) {
  const cells = cellsOf(grid), has = markSet(marks);
  const own = new Map([...marks.matchAll(/(\S+n)(\d+)/g)].map(([, at, number]) => [at, Number(number)]));
  /** @param {At} at */
  const isWhite = ({ row, col }) => (cells[row]?.[col] ?? "#") !== "#";
  /** @type {(at: At, down: boolean, by: number) => At} */
  const moved = ({ row, col }, down, by) => (down ? { row: row + by, col } : { row, col: col + by });
  /** @type {(at: At, down: boolean) => boolean} */
  const joinsNext = (at, down) => isWhite(at) && isWhite(moved(at, down, 1)) && !has.has(markAt(at, down ? "b" : "r"));
  /** @type {Entry[]} */
  const entries = [];
  let last = Math.max(0, ...own.values());
  cells.forEach((line, row) => line.forEach((_, col) => {
    const at = { row, col }, number = own.get(markAt(at, "n")) ?? last + 1;
    for (const down of [false, true].filter((way) => joinsNext(at, way) && !joinsNext(moved(at, way, -1), way))) {
      const run = [at];
      while (joinsNext(run[run.length - 1], down)) run.push(moved(at, down, run.length));
      entries.push({ row, col, down, number, name: `${number}${down ? "D" : "A"}`, place: markAt(at, down ? "d" : "a"), cells: run });
      last = Math.max(last, number);
    }
  }));
  return entries.sort((a, b) => Number(a.down) - Number(b.down));
}

/** @type {(cells: At[], at: At) => boolean} */
export const includes = (cells, at) => cells.some(({ row, col }) => row === at.row && col === at.col);

/**
 * Returns the entry through a cell, in the given direction if it has one there.
 * @type {(entries: Entry[], cursor: At & {down: boolean}) => Entry | undefined}
 */
export function entryAt(entries, cursor) {
  const through = entries.filter((entry) => includes(entry.cells, cursor));
  return through.find((entry) => entry.down === cursor.down) ?? through[0];
}

/** Returns a cell's text without the brackets of a rebus. @param {string} cell */
export const lettersOf = (cell) => cell.replace(/^\[|\]$/g, "");

/** Returns a function that gives an entry's letters and dots. @type {(grid: string) => (entry: Entry) => string} */
export function wordsIn(grid) {
  const cells = cellsOf(grid);
  return (entry) => entry.cells.map(({ row, col }) => lettersOf(cells[row][col])).join("");
}

/** Writes a word in an entry. A cell of several letters stays. @type {(grid: string, entry: Entry, word: string) => (At & {text: string})[]} */
export function editsFor(grid, entry, word) {
  const cells = cellsOf(grid), letters = [...word];
  return entry.cells.map((at) => {
    const old = cells[at.row][at.col], [first] = letters.splice(0, [...lettersOf(old)].length);
    return { ...at, text: old.startsWith("[") ? old : first };
  });
}

/** Returns a grid with the solver's letters in its free cells. @type {(grid: string, fill: string) => string} */
export function withFill(grid, fill) {
  const filled = cellsOf(fill);
  return textOf(cellsOf(grid).map((line, row) => line.map((cell, col) => (cell === "." ? filled[row]?.[col]?.replace("#", ".") ?? cell : cell))));
}

/**
 * Returns a grid with some entries free again. Cells of several letters stay, and so do those of the other entries that it has in full.
 * @type {(grid: string, entries: Entry[], freed: Entry[]) => string}
 */
export function withFree(grid, entries, freed) {
  const cells = cellsOf(grid), wordOf = wordsIn(grid), kept = entries.filter((entry) => !freed.includes(entry) && !wordOf(entry).includes("."));
  const loose = freed.flatMap((entry) => entry.cells).filter((at) => !cells[at.row][at.col].startsWith("[") && !kept.some((entry) => includes(entry.cells, at)));
  return edited(grid, loose.map((at) => ({ ...at, text: "." })));
}

/** Returns a grid without the letters that a fill has changed. @type {(fill: string, grid: string) => string} */
export function lockedIn(fill, grid) {
  const filled = cellsOf(fill);
  return textOf(cellsOf(grid).map((line, row) => line.map((cell, col) => (cell === filled[row][col] ? cell : "."))));
}
