// What an edit makes of a crossword's state. Blocks and bars come and go with their partners in the symmetry.

import { cellsOf, edited, resized, sizeOf } from "../grid.js";
import { markAt, markSet, withFill } from "./crossword-entries.js";

/** @import { At } from "../grid.js" */
/** @typedef {import("./crossword.js").State} State */

/** @type {(state: State, at: At) => At} */
function partnerOf({ grid, symmetry }, { row, col }) {
  const { rows, cols } = sizeOf(grid) ?? { rows: 1, cols: 1 };
  return symmetry === "none" ? { row, col } : { row: symmetry === "turn" ? rows - 1 - row : row, col: cols - 1 - col };
}

/** A file's own numbers are for its blocks and bars. @param {string} marks */
const withoutNumbers = (marks) => [...markSet(marks)].filter((mark) => !mark.includes("n")).join(" ");

/** The fill is empty if it has no letter of its own. @type {(grid: string, fill: string) => Pick<State, "grid" | "fill" | "seed">} */
const lettered = (grid, fill) => ({ grid, fill: withFill(grid, fill) === grid ? "" : withFill(grid, fill), seed: "" });

/** Writes cells. The rest of the fill stays. @type {(state: State, edits: (At & {text: string})[]) => Pick<State, "grid" | "fill" | "seed" | "marks">} */
export function written(state, edits) {
  const cells = cellsOf(state.grid);
  /** @param {At} at */
  const isBlock = ({ row, col }) => cells[row][col] === "#";
  const switched = edits.filter((edit) => (edit.text === "#") !== isBlock(edit));
  const partners = switched.map((edit) => ({ ...partnerOf(state, edit), text: edit.text === "#" ? "#" : "." })).filter((edit) => edit.text === "#" || isBlock(edit));
  const all = [...partners, ...edits];
  return { ...lettered(edited(state.grid, all), edited(withFill(state.grid, state.fill), all)), marks: switched.length > 0 ? withoutNumbers(state.marks) : state.marks };
}

/** Makes letters that are on show the player's own, or the solver's if they all are the player's. @type {(state: State, shown: string, cells: At[]) => Partial<State>} */
export function lockSwitched(state, shown, cells) {
  const typed = cellsOf(state.grid), all = cellsOf(shown), letters = cells.filter(({ row, col }) => /^\p{L}$/u.test(all[row][col]));
  const locks = letters.some(({ row, col }) => typed[row][col] === ".");
  return lettered(edited(state.grid, letters.map((at) => ({ ...at, text: locks ? all[at.row][at.col] : "." }))), shown);
}

/** Puts or takes away a circle, or a bar to the right of some cells or below them. @type {(state: State, cells: At[], kind: "o" | "r" | "b") => Partial<State>} */
export function markSwitched(state, cells, kind) {
  const marks = markSet(kind === "o" ? state.marks : withoutNumbers(state.marks)), puts = cells.some((at) => !marks.has(markAt(at, kind)));
  const grid = cellsOf(state.grid);
  for (const at of cells) {
    const beyond = kind === "r" ? { row: at.row, col: at.col + 1 } : { row: at.row + 1, col: at.col };
    if (kind !== "o" && !grid[beyond.row]?.[beyond.col]) continue;
    // A bar belongs to the first of its two cells.
    const [a, b] = [at, beyond].map((cell) => partnerOf(state, cell)), partner = { row: Math.min(a.row, b.row), col: Math.min(a.col, b.col) };
    for (const cell of kind === "o" ? [at] : [at, partner]) marks[puts ? "add" : "delete"](markAt(cell, kind));
  }
  return { marks: [...marks].join(" "), seed: "" };
}

/** @type {(state: State, rows: number, cols: number) => Partial<State>} */
export function withSize(state, rows, cols) {
  const marks = [...markSet(withoutNumbers(state.marks))].filter((mark) => {
    const [row, col] = mark.split(".").map((n) => parseInt(n));
    return row + Number(mark.endsWith("b")) < rows && col + Number(mark.endsWith("r")) < cols;
  });
  return { grid: resized(state.grid, rows, cols), fill: "", seed: "", marks: marks.join(" ") };
}
