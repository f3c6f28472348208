// A document's steps, against a plain list of its states. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { amended, stepped, withStep } from "../page/document.js";

test("Undo and Redo give back each state, through any changes and through JSON", () => {
  let seed = 1;
  /** @param {number} n */
  const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const text = () => Array.from({ length: random(6) }, () => ["a", "b", "😀", "😁"][random(4)]).join("");
  /** @type {import("../page/document.js").Doc} */
  let doc = { id: "", screen: "", state: { x: "", y: "" }, undo: [], redo: [] };
  let states = [doc.state], at = 0;
  for (let i = 0; i < 5000; i++) {
    const state = { ...doc.state, [random(2) ? "x" : "y"]: text() }, kind = random(7);
    if (kind < 3) {
      doc = withStep(doc, state);
      states = [...states.slice(0, at + 1), state].slice(-201);
      at = states.length - 1;
    } else if (kind === 3) {
      doc = amended(doc, (states[at] = state));
    } else {
      doc = stepped(doc, kind < 6 ? "undo" : "redo");
      at = kind < 6 ? Math.max(at - 1, 0) : Math.min(at + 1, states.length - 1);
    }
    doc = JSON.parse(JSON.stringify(doc));
    assert.deepEqual([doc.state, doc.undo.length, doc.redo.length], [states[at], at, states.length - 1 - at]);
  }
});
