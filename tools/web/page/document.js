// A document is the work on one screen, with its steps to undo and redo. It is plain data, and a change makes a new one.

/** @import { Language, Screen, State } from "./types.js" */

/**
 * A step turns one state into another. For each field that differs, it replaces some characters with a text.
 * @typedef {Record<string, [start: number, length: number, text: string]>} Step
 */

/**
 * @typedef {object} Doc
 * @property {string} id stays the same through every change
 * @property {string} screen
 * @property {State} state
 * @property {Step[]} undo the last one applies to the state, and each other to the result of the one after it
 * @property {Step[]} redo in the same order
 * @property {Language} [example] the language of an example that the player has not changed
 */

const maxSteps = 200;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Returns a state with the given fields, and the others blank.
 * @type {(screen: Screen, fields: Partial<State>) => State}
 */
export function stateOf(screen, fields) {
  return Object.fromEntries(Object.entries(screen.fields).map(([name, [blank]]) => [name, fields[name] ?? blank]));
}

/** @type {(screen: Screen, fields: Partial<State>) => Doc} */
export const newDocument = (screen, fields) => ({ id: randomId(), screen: screen.name, state: stateOf(screen, fields), undo: [], redo: [] });

/** @type {(screen: Screen, language: Language) => Doc} */
export const exampleOf = (screen, language) => ({ ...newDocument(screen, screen.example(language)), example: language });

/** @type {(a: State, b: State) => boolean} */
export const isSameState = (a, b) => Object.keys(a).every((name) => a[name] === b[name]);

/** @type {(from: State, to: State) => Step} */
function stepBetween(from, to) {
  return Object.fromEntries(Object.keys(from).filter((name) => from[name] !== to[name]).map((name) => {
    const before = from[name], after = to[name], shorter = Math.min(before.length, after.length);
    let start = 0, end = 0; // how many characters are the same at the start and at the end
    while (start < shorter && before[start] === after[start]) start++;
    while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
    return [name, [start, before.length - start - end, after.slice(start, after.length - end)]];
  }));
}

/** @type {(state: State, step: Step) => State} */
function afterStep(state, step) {
  const changes = Object.entries(step).map(([name, [start, length, text]]) => [name, state[name].slice(0, start) + text + state[name].slice(start + length)]);
  return { ...state, ...Object.fromEntries(changes) };
}

/**
 * Changes the state as a new step.
 * @type {(doc: Doc, state: State) => Doc}
 */
export const withStep = (doc, state) => ({ ...doc, state, undo: [...doc.undo, stepBetween(state, doc.state)].slice(-maxSteps), redo: [], example: undefined });

/**
 * Changes the state without a new step. Undo and Redo still lead where they did.
 * @type {(doc: Doc, state: State) => Doc}
 */
export function amended(doc, state) {
  /** @param {Step[]} steps */
  const fromNewState = (steps) => steps.map((step, i) => (i === steps.length - 1 ? stepBetween(state, afterStep(doc.state, step)) : step));
  return { ...doc, state, undo: fromNewState(doc.undo), redo: fromNewState(doc.redo) };
}

/**
 * Undoes or redoes a step, if there is one.
 * @type {(doc: Doc, way: "undo" | "redo") => Doc}
 */
export function stepped(doc, way) {
  const step = doc[way].at(-1), back = way === "undo" ? "redo" : "undo";
  if (!step) return doc;
  const state = afterStep(doc.state, step);
  return { ...doc, state, [way]: doc[way].slice(0, -1), [back]: [...doc[back], stepBetween(state, doc.state)] };
}
