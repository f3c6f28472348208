// Links, and what each release left in players' browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { needsCaches, open } from "./harness.js";
import { codeFolder } from "./host.js";

/** @type {{links: {hash: string, fields: Record<string, string>, rows: string[]}[], lists: {file: string, header: string, words: string[]}[]}} */
const released = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));

/** @typedef {Record<string, string>} Fields */
/** @type {{documents: {link: string, fields: Fields, rows: string[], undone: Fields}[], storage: Fields, list: {text: string, options: object}}} */
const stored = JSON.parse(readFileSync(new URL("documents.json", import.meta.url), "utf8"));

/** @type {(tab: import("./tab.js").Tab, shown: {fields: Fields, rows?: string[]}, link: string) => Promise<void>} */
async function assertShows(tab, { fields, rows }, link) {
  for (const [selector, value] of Object.entries(fields)) assert.equal(await tab.value(selector.replace(/^#clue$/, "#clue-1A")), value, `${selector} of ${link}`);
  if (rows?.length) assert.deepEqual(await tab.rows(), rows, link);
  assert.doesNotMatch(await tab.text("#warning"), /link|ссылк/, link);
}

test("a shared link shows the same puzzle, in the friend's language", async (t) => {
  const tab = await open(t, "");
  await tab.fill("#board", "cat/s.r/ode");
  const friend = await open(t, await tab.hash(), { locale: "ru" });
  assert.deepEqual([await friend.text("h1"), await friend.text("#warning"), await friend.texts("#found .word")], ["Боггл", "", await tab.texts("#found .word")]);
});

test("a link that is cut anywhere after its screen's name is noticed", async (t) => {
  const tab = await open(t, "#words");
  /** Returns the kinds of fault among a link's cut forms, and last that of the link itself. @param {string} hash */
  const faultsOfCuts = (hash) => tab.look(async (module, link) => {
    const { readAddress } = /** @type {typeof import("../page/address.js")} */ (await import(module)), faults = new Set();
    for (let end = link.indexOf("?") + 1; end < link.length; end++) faults.add(readAddress(link.slice(0, end)).fault ?? link.slice(0, end));
    return [...faults, readAddress(link).fault ?? "whole"];
  }, `${tab.site}${codeFolder}/address.js`, hash);
  for (const { hash } of released.links) {
    await tab.follow(hash);
    assert.deepEqual(await faultsOfCuts(await tab.hash()), ["damaged", "whole"], hash);
    assert.deepEqual((await faultsOfCuts(hash)).filter((fault) => fault !== "unfinished"), ["damaged", "whole"], hash);
  }
  await tab.follow("#scrabble?lang=en&rack=CHO");
  assert.match(await tab.text("#warning"), /may be cut short/);
});

test("a damaged link gives a message, and leaves the work on show", async (t) => {
  const tab = await open(t, "#boggle?board=cat/s.r/ode&dict=en");
  for (const address of ["bogle", "boggle?rules=cl", "boggle?board=%D0%BA%D0", "boggle?constructor=1", "words?dict=xx", "scrabble?rack=A&board=15/15/7", "scrabble?game=toString",
    "crossword?grid=..../..", "crossword?grid=../..&fill=a", `crossword?grid=${".".repeat(26)}`, "rectangles?grid=a1/..", "rectangles?seed=-1", "boggle?v=2&board=dog"]) {
    await tab.follow(`#${address}`);
    assert.match(await tab.text("#warning"), /damaged or cut short/, address);
    assert.notEqual(await tab.text("#summary"), "", address);
  }
  assert.equal(await tab.value("#board"), "cat/s.r/ode");
});

// released.json was recorded from the page with no saved documents, and documents.json from the first with them. Do not change either.
test("each release's links open whole", async (t) => {
  const tab = await open(t, "#words");
  for (const shown of [...released.links.map((old) => ({ ...old, link: old.hash })), ...stored.documents]) {
    await tab.follow(shown.link);
    await assertShows(tab, shown, shown.link);
  }
});

test("saved documents open whole, with their steps and the list", async (t) => {
  const tab = await open(t, "#words");
  await tab.look(async (recorded) => {
    const { storage, list: { text, options } } = /** @type {typeof stored} */ (JSON.parse(recorded));
    const prefix = `lexbake ${new URL(".", location.href)} `, opening = indexedDB.open(`${prefix}list`);
    for (const [name, value] of Object.entries(storage)) localStorage.setItem(prefix + name, value);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("lists", "readwrite");
    transaction.objectStore("lists").put({ bytes: new TextEncoder().encode(text).buffer, options }, "own");
    opening.result.close();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, JSON.stringify(stored));
  await tab.reload();
  for (const { link, undone, ...shown } of stored.documents) {
    await tab.follow(link.split("?")[0]);
    await assertShows(tab, shown, link);
    await tab.press("Undo");
    await assertShows(tab, { fields: undone }, link);
  }
  assert.deepEqual(await tab.texts("#matches .word"), ["cat"]);
});

test("the release's saved lists open whole", needsCaches, async (t) => {
  const tab = await open(t, "#words");
  for (const { file, header, words } of released.lists.slice(1, 4)) { // a Go test reads them all
    await tab.look(async (base64, options) => {
      const cache = await caches.open(`lexbake ${new URL(".", location.href)} list`);
      await cache.put("own-list", new Response(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), { headers: { Options: options } }));
    }, file, header);
    await tab.load("#words?text=*&dict=own");
    assert.deepEqual(await tab.texts("#matches .word"), words, decodeURIComponent(header));
  }
  await tab.press("My list");
  await tab.press("Forget the list");
  await tab.reload();
  assert.deepEqual(await tab.texts("#dict option"), ["English", "Russian"]);
});
