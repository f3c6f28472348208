// The messages beside fields.

import { setText } from "./dom.js";

/** @type {Set<Element>} */
let old = new Set();

/** @type {(message: Element, text: string) => void} */
function setMistake(message, text) {
  setText(message, text);
  const control = document.getElementById(message.id.replace(/-mistake$/, ""));
  if (control) control.ariaInvalid = text ? "true" : null;
}

/**
 * Shows a message beside a field, and reports whether the screen has that field.
 * @type {(field: string, text: string) => boolean}
 */
export function showMistake(field, text) {
  const message = document.querySelector(`main [id="${field}-mistake"]`);
  if (!message) return false;
  old.delete(message);
  setMistake(message, text);
  return true;
}

/** Returns a function that removes the messages not shown again since this call. So one that still holds does not flicker. */
export function markMistakesOld() {
  old = new Set(document.querySelectorAll("main [id$=-mistake]"));
  return () => old.forEach((message) => setMistake(message, ""));
}
