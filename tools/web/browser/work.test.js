// The player's work is never lost: to a reload, a link, another tab or the storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { newTab, open } from "./harness.js";
import { cell, eventually } from "./tab.js";

/** @import { Tab } from "./tab.js" */

/** @param {Tab} tab */
async function documentsIn(tab) {
  await tab.press("My work");
  const names = await tab.texts("#documents b");
  await tab.press("Done");
  return names;
}

test("work outlasts another screen, a reload, the other language and the tab's end", async (t) => {
  const tab = await open(t, "");
  await tab.fill("#board", "cat/s.r/ode");
  await tab.press("Scrabble");
  await tab.fill("#rack", "QUIZ");
  await tab.press("Crossword");
  await tab.fill("#clue-1A", "My clue");
  const crossword = await tab.rows();
  await tab.press("Words");
  await tab.select("#dict", "ru");
  await tab.press("Русский");

  /** @param {Tab} visit */
  async function check(visit) {
    await visit.press("Боггл");
    assert.deepEqual([await visit.value("#board"), await visit.value("#dict")], ["cat/s.r/ode", "en"]);
    await visit.press("Скрэббл");
    assert.equal(await visit.value("#rack"), "QUIZ");
    await visit.press("Кроссворд");
    assert.deepEqual([await visit.value("#clue-1A"), await visit.rows()], ["My clue", crossword]);
  }
  await tab.reload();
  await check(tab);
  await tab.close();
  await check(await newTab(t, tab.site));
});

test("each screen has its own Undo and Redo, with a step for each entry", async (t) => {
  const tab = await open(t, "#crossword?grid=.../.../...&dict=en");
  for (const [row, word] of ["cat", "ore", "win"].entries()) {
    await tab.click(cell(row, 0));
    await tab.type(word);
  }
  await tab.press("Words");
  await tab.click("#text");
  await tab.type(Key.END, "ers");
  await tab.press("Crossword");
  await tab.reload();
  await tab.press("Undo");
  assert.deepEqual(await tab.rows(), ["CAT", "ORE", "..."]);
  await tab.control("z");
  assert.deepEqual(await tab.rows(), ["CAT", "...", "..."]);
  await tab.press("Words");
  assert.equal(await tab.value("#text"), "listeners");
  await tab.press("Undo");
  assert.deepEqual([await tab.value("#text"), await tab.attribute(".tools button", "aria-disabled")], ["listen", "true"]);
  await tab.back();
  await tab.press("Redo");
  await tab.control("y");
  assert.deepEqual(await tab.rows(), ["CAT", "ORE", "WIN"]);
});

test("typing over a selection is a step of its own", async (t) => {
  const tab = await open(t, "#words?text=&dict=en");
  await tab.click("#text");
  await tab.type("cat");
  await tab.control("a");
  await tab.type("dog");
  await tab.control("z");
  assert.equal(await tab.value("#text"), "cat");
});

test("a link, a file, the example and New each leave the work in the list", async (t) => {
  const tab = await open(t, "#crossword");
  await tab.fill("#title", "Mine");
  await tab.follow("#crossword?grid=at/..&title=Linked&dict=en");
  assert.match(await tab.text("#warning"), /^Your earlier work is under/);
  await tab.back();
  assert.equal(await tab.value("#title"), "Mine");
  await tab.follow("#crossword?grid=at/..&title=Linked&dict=en"); // it is not listed twice
  await tab.openFile("Open…", "grid.txt", "ox\n..\n");
  await tab.press("New");
  assert.deepEqual(await tab.rows(), ["..", ".."]);
  await tab.press("My work");
  await tab.press("Open the example");
  assert.deepEqual(await documentsIn(tab), ["ox ..", "Linked", "Mine"]);

  await tab.press("My work");
  await tab.press("Delete: Linked");
  await tab.press("Mine");
  await tab.press("Undo");
  assert.equal(await tab.value("#title"), "");
  await tab.press("Redo");
  assert.deepEqual(await documentsIn(tab), ["Mine", "ox .."]);
});

test("two tabs do not overwrite each other", async (t) => {
  const first = await open(t, "#words");
  await first.fill("#text", "one");
  await eventually(async () => assert.deepEqual(await documentsIn(first), ["one"]));
  const second = await newTab(t, first.site, "#words");
  assert.equal(await second.value("#text"), "one");
  await first.fill("#text", "two");
  await eventually(async () => assert.equal(await second.value("#text"), "two")); // a tab that has changed nothing follows
  await second.fill("#text", "three");
  await eventually(async () => assert.match(await first.text("#warning"), /^Another tab has changed this too/));
  await first.fill("#text", "four");
  for (const [tab, text] of /** @type {const} */ ([[first, "four"], [second, "three"]])) {
    await tab.reload();
    assert.equal(await tab.value("#text"), text);
  }
  await eventually(async () => assert.deepEqual((await documentsIn(second)).sort(), ["four", "three"]));
});

test("full storage is reported, loses nothing, and is mended by deleting", async (t) => {
  const tab = await open(t, "#magic");
  await tab.fill("#words", "x".repeat(3000));
  await tab.press("Words");
  await tab.fill("#text", "saved");
  await tab.look(() => {
    for (let size = 2 ** 20, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`${i}`, "я".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  const asksBeforeLeaving = () => tab.look(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await tab.fill("#text", "unsaved");
  assert.match(await tab.text("#notice"), /not being saved: the browser's storage is full/);
  await tab.press("New");
  assert.equal(await asksBeforeLeaving(), true);
  await tab.press("My work");
  assert.match(await tab.text("#documents li:first-child"), /^unsaved.*not saved/);
  await tab.press("Delete: xxx");
  assert.deepEqual([await tab.text("#notice"), await asksBeforeLeaving()], ["", false]);
  await tab.reload();
  assert.deepEqual(await documentsIn(tab), ["unsaved"]);
});

test("blocked storage is reported, and the page works", async (t) => {
  const tab = await open(t, "#words", { blocksStorage: true });
  assert.equal(await tab.text("#notice"), "");
  await tab.fill("#text", "mine");
  assert.match(await tab.text("#notice"), /not being saved: the browser blocks/);
  await tab.follow("#words?text=linked&dict=en");
  await tab.press("Go back to it");
  await tab.reload();
  assert.equal(await tab.value("#text"), "mine");
});

test("damaged storage is passed over", async (t) => {
  const tab = await open(t, "#words?text=mine&dict=en");
  await tab.look(() => {
    const [name] = Object.keys(localStorage), saved = localStorage[name];
    for (const [i, text] of ["", "7", "{}", saved.slice(0, -9), saved.replace('"mine"', "7"), saved.replace('"words"', '"gone"')].entries()) localStorage[name + i] = text;
  });
  await tab.reload();
  assert.deepEqual(await documentsIn(tab), ["mine"]);
});
