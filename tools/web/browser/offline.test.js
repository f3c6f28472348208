// The page with no connection, with a host that fails, and through an update.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { needsCaches, newHost, newTab, screens } from "./harness.js";
import { built, codeFolder as folder } from "./host.js";
import { eventually } from "./tab.js";

/** @import { Tab } from "./tab.js" */

/**
 * Returns the files of another version, whose footer has its name.
 * @param {string} name
 */
function version(name) {
  /** @param {Buffer | string} data */
  const checksum = (data) => createHash("sha256").update(data).digest("base64");
  const frame = `${built.get(`${folder}/frame.js`)}`, changed = frame.replace("Everything runs", `Version ${name} runs`);
  return new Map([...built].map(([path, data]) => [path.replace(folder, `code-${name}`),
    path.endsWith("/frame.js") ? Buffer.from(changed)
    : path === "index.html" || path === "offline.js" ? Buffer.from(`${data}`.replaceAll(folder, `code-${name}`).replace(checksum(frame), checksum(changed))) : data]));
}

/** Waits until the browser keeps just these versions, each whole, and a service worker serves the tab. @type {(tab: Tab, ...folders: string[]) => Promise<void>} */
const keeps = (tab, ...folders) => eventually(async () => {
  const names = await tab.run(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
  assert.deepEqual(names.map((name) => name.split(" ").at(-1)), folders);
  for (const name of names) { // only now, as to open a cache that is being deleted would make it anew
    assert.equal(await tab.run(async (one) => (await (await caches.open(one)).keys()).length, name), built.size - 2); // all but index.html and offline.js
  }
});

/** Has the browser look for a new version. @param {Tab} tab */
const update = (tab) => tab.look(async () => void (await (await navigator.serviceWorker.ready).update()));

test("it works offline, at its folder's address and at index.html, whichever the host serves", needsCaches, async (t) => {
  for (const [served, refused] of [["", "index.html"], ["index.html", ""]]) {
    const host = await newHost(t, { offline: true });
    host.intercept = (name) => (name === refused ? 404 : undefined);
    const tab = await newTab(t, host.url, `${served}#words`);
    await keeps(tab, folder);
    host.isDown = true;
    await tab.load(`${refused}?from=home#words`);
    for (const screen of refused ? screens : ["boggle"]) {
      await tab.follow(`#${screen}`);
      assert.notEqual(await tab.text("#summary"), "", screen);
    }
    await tab.press("Word lists and licences");
    await eventually(async () => assert.match(await tab.run(() => document.body.textContent), /SCOWL[^]*OpenCorpora[^]*The Go Authors/));
  }
});

test("an update over HTTPS comes whole or not at all, and keeps the work", needsCaches, async (t) => {
  const host = await newHost(t, { offline: true, secure: true }), tab = await newTab(t, host.url, "#words");
  await tab.fill("#text", "mine");
  await keeps(tab, folder);

  // The upload is halfway: first a file is missing, and then it is cut short.
  const second = version("second"), name = "code-second/screens/words.js";
  for (const data of [undefined, second.get(name)?.subarray(0, 100)]) {
    host.files = new Map(second);
    if (data) host.files.set(name, data);
    else host.files.delete(name);
    host.requests.length = 0;
    await eventually(async () => (await update(tab), assert(host.requests.includes(`/puzzles/${name}`))));
    await keeps(tab, folder);
  }
  await tab.load("#words"); // a driver's own reload may go around the service worker
  assert.match(await tab.text("footer"), /^Everything runs/);

  // A page that is in use goes on with its own version, even when it starts its solver again.
  await tab.fill("#text", "my word");
  host.files = second;
  await eventually(async () => (await update(tab), assert.match(await tab.text("#notice"), /^A new version of the page is ready/)));
  assert.deepEqual([(await tab.text("footer")).split(" ")[0], await tab.look(async (path) => (await fetch(path)).status, `${folder}/workers/solver.js`)], ["Everything", 200]);
  await keeps(tab, folder, "code-second");

  // A page that has only been opened changes at once.
  host.files = version("third");
  await tab.load("#words");
  await eventually(async () => assert.match(await tab.text("footer"), /^Version third runs/));
  assert.equal(await tab.value("#text"), "my word");
  await keeps(tab, "code-second", "code-third");
});

test("a cache that was deleted is filled again, and until then a failed host gives a message", needsCaches, async (t) => {
  const host = await newHost(t, { offline: true }), tab = await newTab(t, host.url);
  await keeps(tab, folder);
  await tab.run(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  host.isDown = true;
  await tab.load("");
  assert.match(await tab.run(() => document.body.innerText), /check the connection, and reload/);
  host.isDown = false;
  await tab.load("");
  await keeps(tab, folder);
  host.isDown = true;
  await tab.load("");
  assert.match(await tab.text("#summary"), /points/);
});

test("a file that the host fails to give is reported", async (t) => {
  const ofWorkers = [...built.keys()].filter((path) => path.startsWith(`${folder}/workers/`));
  assert(ofWorkers.length >= 2);
  for (const path of [`${folder}/grid.js`, ...ofWorkers]) {
    const host = await newHost(t);
    host.intercept = (name) => (name === path ? 503 : undefined);
    const tab = await newTab(t, host.url);
    await eventually(async () => assert.match(await tab.run(() => document.body.innerText), ofWorkers.includes(path) ? /The solver could not be loaded/ : /some of its files did not arrive/));
  }
});
