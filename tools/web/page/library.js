// All the documents in this browser, and which of them this tab has open on each screen.
//
// A change is saved under a new random name, and then the name before it is removed. So no two tabs ever write different
// work under one name. When a tab finds that the name of its open document is gone, another tab has changed it. If the
// work is this tab's own, it saves it again, and both versions are kept. Otherwise it follows the other tab.

import { randomId, stateOf } from "./document.js";
import { screens } from "./screens/all.js";
import { load, store, storedNames } from "./storage.js";

/** @import { Doc } from "./document.js" */
/** @import { Failure } from "./storage.js" */
/** @import { Screen } from "./types.js" */

/** A document as it was saved. @typedef {{name: string, time: number, doc: Doc}} Version */

/**
 * An open document is "own" once this tab has changed or imported it, and "viewed" until then.
 * A "placeholder" is the example on a screen that had no work, and gives way to any.
 * @typedef {Version & {role: "own" | "viewed" | "placeholder"}} Open
 */

/** By the screen's name. sessionStorage has a copy, for a reload. @type {Map<string, Open>} */
const open = new Map();
/** What the storage has refused, by name, with the name of the older version that it still has. @type {Map<string, {version: Version, replaces?: string, failure: Failure}>} */
const unsaved = new Map();

/** @type {(doc: Doc) => Version} */
const newVersion = (doc) => ({ name: `document ${randomId()}`, time: Date.now(), doc });

/**
 * Returns a version that came from the storage, unless it is damaged.
 * @type {<V extends Version>(version?: V) => V | undefined}
 */
function checked(version) {
  const doc = version?.doc, screen = screens.find((s) => s.name === doc?.screen);
  if (!version || !screen || !doc?.state || !Array.isArray(doc.undo) || !Array.isArray(doc.redo) || !Number.isFinite(version.time)) return undefined;
  const state = stateOf(screen, doc.state);
  return Object.values(state).every((value) => typeof value === "string") ? { ...version, doc: { ...doc, state } } : undefined;
}

/** @type {(version: Version, replaces?: string) => void} */
function save({ name, time, doc }, replaces) {
  const version = { name, time, doc }, failure = store("localStorage", name, version);
  if (failure) {
    unsaved.set(name, { version, replaces, failure });
    return;
  }
  unsaved.delete(name);
  if (replaces) store("localStorage", replaces);
}

/** @param {Open} opened */
function hold(opened) {
  const name = `open ${opened.doc.screen}`;
  open.set(opened.doc.screen, opened);
  // A copy that cannot be replaced must go, or a reload would show it in place of the newer work.
  if (opened.role === "placeholder" || store("sessionStorage", name, opened)) store("sessionStorage", name);
}

/** Returns every document, saved or not, the latest first. */
export function versions() {
  const waiting = [...unsaved.values()], stale = new Set(waiting.flatMap(({ version, replaces }) => [version.name, replaces]));
  const saved = storedNames("document ").filter((name) => !stale.has(name)).flatMap((name) => checked(/** @type {Version | undefined} */ (load("localStorage", name))) ?? []);
  return [...waiting.map(({ version }) => version), ...saved].sort((a, b) => b.time - a.time);
}

/** @param {Screen} screen */
export const openOn = (screen) => open.get(screen.name);

/** @param {Version} version */
export const isUnsaved = ({ name }) => unsaved.has(name);

/** Says why some work is not saved, if any is not. */
export const saveFailure = () => unsaved.values().next().value?.failure;

/**
 * Opens a new document. Only one that is the player's own is saved before it changes.
 * @type {(doc: Doc, role: Open["role"]) => void}
 */
export function openNew(doc, role) {
  const version = newVersion(doc);
  hold({ ...version, role });
  if (role === "own") save(version);
}

/**
 * Opens a document again, which makes it the latest.
 * @param {Version} version
 */
export function reopen(version) {
  if (open.get(version.doc.screen)?.name === version.name) return;
  const touched = { ...version, time: Date.now() }, waiting = unsaved.get(version.name);
  hold({ ...touched, role: waiting ? "own" : "viewed" });
  save(touched, waiting?.replaces);
}

/**
 * Saves a change to an open document.
 * @param {Doc} doc
 */
export function update(doc) {
  const before = open.get(doc.screen)?.name ?? "", version = newVersion(doc), replaces = unsaved.has(before) ? unsaved.get(before)?.replaces : before;
  unsaved.delete(before);
  hold({ ...version, role: "own" });
  save(version, replaces);
}

/**
 * Keeps a change that is not the player's work, such as which answer is on show. It does not make a document this tab's own.
 * @param {Doc} doc
 */
export function updateQuietly(doc) {
  const opened = open.get(doc.screen);
  if (opened && opened.role !== "own") hold({ ...opened, doc });
  else update(doc);
}

/** @param {Version} version */
export function remove({ name, doc }) {
  store("localStorage", unsaved.get(name)?.replaces ?? name);
  unsaved.delete(name);
  if (open.get(doc.screen)?.name === name) {
    open.delete(doc.screen);
    store("sessionStorage", `open ${doc.screen}`);
  }
  for (const { version, replaces } of [...unsaved.values()]) save(version, replaces); // there may be room now
}

/** Catches up with what other tabs have saved. It returns the names of the screens whose work now has two versions. */
export function catchUp() {
  const names = new Set([...storedNames("document "), ...unsaved.keys()]), split = [];
  for (const opened of [...open.values()].filter(({ name, role }) => role !== "placeholder" && !names.has(name))) {
    const newer = versions().find(({ doc }) => doc.id === opened.doc.id);
    if (opened.role === "own") save(opened);
    else if (newer) hold({ ...newer, role: "viewed" });
    if (opened.role === "own" && newer && !isUnsaved(opened)) split.push(opened.doc.screen);
  }
  return split;
}

for (const { name } of screens) {
  const opened = checked(/** @type {Open | undefined} */ (load("sessionStorage", `open ${name}`)));
  if (opened) open.set(name, opened);
}
