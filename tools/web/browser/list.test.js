// The player's own word list.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { chromiumOnly, devTools, lexsolve, newHost, newTab, open } from "./harness.js";
import { eventually, tempFile } from "./tab.js";

/** @import { Tab } from "./tab.js" */

/** @type {(...args: string[]) => string[]} */
const word = (...args) => JSON.parse(lexsolve(["word", ...args])).words;

/** Opens a list in the open dialog, and waits until it is read or refused. @type {(tab: Tab, name: string, data: string | Buffer) => Promise<void>} */
async function openList(tab, name, data) {
  await tab.openFile(await tab.text("dialog[open] .primary"), name, data);
  await eventually(async () => assert((await tab.text("#list-status, #list-mistake")).includes(`${name}:`)));
}

test("the player's own list is used, kept and never sent", async (t) => {
  const list = "\ufeffZorp\r\ncat\r\n<img/src=x/onerror=alert(1)>\r\n", path = tempFile("club.txt", list);
  const host = await newHost(t), tab = await newTab(t, host.url, "#words?text=*");
  await tab.press("My list");
  const requests = host.requests.length;
  await openList(tab, "club.txt", list);
  assert.equal(await tab.text("#list-status"), "club.txt: 3 words");
  await tab.press("Done");
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "*", "--words", path));
  assert.deepEqual(host.requests.slice(requests).filter((request) => !/icon|manifest/.test(request)), []);

  await tab.fill("#text", "zo??");
  await tab.select("#dict", "en-own");
  await tab.click("#common");
  const later = await newTab(t, host.url, "#words");
  assert.deepEqual(await later.texts("#matches .word"), word("match", "zo??", "--words", path, "--dict", "en", "--common"));

  const stranger = await open(t, await later.hash());
  assert.match(await stranger.text("#warning"), /word list for this puzzle is not in this browser/);
  await later.press("My list");
  await later.press("Forget the list");
  await later.reload();
  assert.deepEqual(await later.texts("#dict option"), ["English", "Russian"]);
});

test("a list is in use though Done is pressed, and a word typed, before it is read", async (t) => {
  const host = await newHost(t);
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(undefined)));
  host.intercept = (name) => (name.endsWith(".wasm") ? held : undefined);
  const tab = await newTab(t, host.url, "#words?text=z");
  await eventually(() => tab.pressNow("My list"));
  await tab.giveFile("Open a file…", "club.txt", "zorp\ncat\n");
  await tab.pressNow("Done");
  await (await tab.find("#text")).sendKeys("*");
  release();
  await eventually(async () => assert.deepEqual([await tab.value("#dict"), await tab.texts("#matches .word")], ["own", ["zorp"]]));
});

test("the reader's questions are buttons with previews, and the answers are kept", async (t) => {
  const tab = await open(t, "#words?text=*");
  await tab.press("My list");
  await openList(tab, "counts.txt", "ёж 900\nкот 80\nлис 7 # rare\n");
  assert.deepEqual([await tab.text("#list-doubt"), await tab.text("#list-question samp")], ["Is this line one entry, or more than that?", "ёж 900"]);
  assert.deepEqual((await tab.texts("#list-question button")).slice(0, 2), ["Each whole line is an entry ёж 900 · кот 80 · лис 7 # rare", "The words are in column 1 ёж · кот · лис"]);
  await tab.press("The words are in column 1");
  await tab.press("“#” starts a remark");
  assert.deepEqual([await tab.text("#list-status"), await tab.text("#list-sample")], ["counts.txt: 3 words", "еж · кот · лис"]);
  await tab.click("#fold");
  await tab.reload();
  assert.deepEqual(await tab.texts("#matches .word"), ["кот", "лис", "ёж"]);
});

test("a list in a code page asks for its name, and the next list starts afresh", async (t) => {
  const tab = await open(t, "#words?text=*&lang=ru");
  await tab.press("Мой список");
  await openList(tab, "слова.txt", Buffer.from([0xEA, 0xEE, 0xF2, 10, 0xF2, 0xEE, 0xEA, 10]));
  await tab.press("Готово");
  await eventually(async () => assert.match(await tab.text("#warning"), /^Файл слова.txt не прочитан/));
  await tab.press("Почему");
  await tab.press("Кириллица");
  assert.deepEqual(await tab.texts("#matches .word"), ["кот", "ток"]);
  await openList(tab, "ещё.txt", "дом\nсад\n");
  assert.deepEqual([await tab.value("#encoding"), await tab.texts("#matches .word")], ["", ["дом", "сад"]]);
});

test("a list that the storage has no room for is reported, and the one before stays", chromiumOnly, async (t) => {
  // The browser reads the quota when the page first opens its database.
  const tab = await open(t, "licences.txt");
  await devTools(tab, "Storage.overrideQuotaForOrigin", { origin: new URL(tab.site).origin, quotaSize: 100_000 });
  await tab.load("#words?text=z*");
  await tab.press("My list");
  await openList(tab, "small.txt", "zorp\n");
  await openList(tab, "large.txt", "zap\n" + randomBytes(200_000).toString("hex").replace(/.{20}/g, "$&\n"));
  assert.deepEqual(await tab.texts("#matches .word"), ["zap"]);
  assert.match(await tab.text("#notice"), /list is in use, but is not saved.*full/);
  await tab.reload();
  assert.deepEqual(await tab.texts("#matches .word"), ["zorp"]);
});
