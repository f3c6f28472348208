// The entries of a crossword's grid, as far as the screen must know them before the solver has answered.

import { cellsOf, edited } from "../grid.js";

/** @import { At } from "../grid.js" */
/** @typedef {Omit<import("../answers.js").Entry, "name" | "number">} Span */

/** @type {(entry: Span) => At[]} */
export const cellsIn = ({ row, col, down, length }) => Array.from({ length }, (_, i) => (down ? { row: row + i, col } : { row, col: col + i }));

/** @type {(entry: Span, at: At) => boolean} */
export const covers = (entry, at) => cellsIn(entry).some(({ row, col }) => row === at.row && col === at.col);

/**
 * Returns the entry through a cell, in the given direction if it has one there.
 * @type {(grid: string, cursor: At & {down: boolean}) => Span | undefined}
 */
export function entryAt(grid, cursor) {
  const cells = cellsOf(grid);
  return [cursor.down, !cursor.down].map((down) => {
    const line = (down ? cells.map((row) => row[cursor.col]) : cells[cursor.row]).concat("#"), at = down ? cursor.row : cursor.col;
    const start = line.lastIndexOf("#", at) + 1, [row, col] = down ? [start, cursor.col] : [cursor.row, start];
    return { row, col, down, length: line.indexOf("#", at) - start, place: `${row}.${col}${down ? "d" : "a"}` };
  }).find(({ length }) => length > 1);
}

/** @type {(grid: string, entry: Span) => string} */
export function wordIn(grid, entry) {
  const cells = cellsOf(grid);
  return cellsIn(entry).map(({ row, col }) => cells[row][col]).join("");
}

/** @type {(grid: string, entry: Span, word: string) => string} */
export const withWord = (grid, entry, word) => edited(grid, cellsIn(entry).map((at, i) => ({ ...at, text: [...word][i] })));

/**
 * Reports whether a fill has a grid's blocks and letters.
 * @type {(fill: string, grid: string) => boolean}
 */
export function isFillOf(fill, grid) {
  const filled = [...fill], typed = [...grid];
  return filled.length === typed.length && typed.every((cell, i) => (cell === "." ? !"#/".includes(filled[i]) : cell === filled[i]));
}
