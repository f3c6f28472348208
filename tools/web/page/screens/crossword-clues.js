// A crossword's clues. Each remembers the answer that it was written for, and is set aside while its entry has another.

import { sizeOf } from "../grid.js";
import { entryAt, wordIn } from "./crossword-entries.js";

/** @typedef {Record<import("./crossword.js").Field, string>} State */

/**
 * The fields clues and answers have a line for each entry: its place, a space and the text.
 * @type {(text: string) => Record<string, string>}
 */
export const byPlace = (text) => Object.fromEntries([...text.matchAll(/(\S+) ([^\n]*)/g)].map(([, place, line]) => [place, line]));

/** @param {Record<string, string>} texts */
export const linesOf = (texts) => Object.entries(texts).filter(([, text]) => text).map((pair) => pair.join(" ")).join("\n");

/** Returns the letters and dots of the entry at a place, or "" if none starts there. @type {(grid: string, place: string) => string} */
function wordAt(grid, place) {
  const [row, col] = place.split(".").map((n) => parseInt(n)), size = sizeOf(grid);
  const entry = size && row < size.rows && col < size.cols ? entryAt(grid, { row, col, down: place.endsWith("d") }) : undefined;
  return entry?.place === place ? wordIn(grid, entry) : "";
}

/**
 * Returns the answers of the clues. A clue that has none yet takes its entry's word, if that is complete.
 * @type {(state: State) => Record<string, string>}
 */
export function answersOf({ clues, answers, grid, fill }) {
  const known = byPlace(answers);
  return Object.fromEntries(Object.keys(byPlace(clues)).map((place) => [place, known[place] ?? wordAt(fill || grid, place)]).filter(([, word]) => /^[^.]+$/.test(word)));
}

/**
 * Parts the clues into those that hold for a grid and those that are set aside.
 * @type {(state: State, grid: string) => Record<"held" | "aside", Record<string, string>>}
 */
export function cluesFor(state, grid) {
  const answers = answersOf(state), all = Object.entries(byPlace(state.clues));
  /** @param {string} place */
  function holds(place) {
    const word = [...wordAt(grid, place)], answer = [...(answers[place] ?? word)];
    return word.length === answer.length && word.every((cell, i) => cell === "." || cell === answer[i]);
  }
  return { held: Object.fromEntries(all.filter(([place]) => holds(place))), aside: Object.fromEntries(all.filter(([place]) => !holds(place))) };
}
