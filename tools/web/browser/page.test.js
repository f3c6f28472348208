// What holds on every screen: the address, stopping, working offline and the size of the download.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { built, downloadSize, press, root, rowsOf, screens, serve, settled, site, text, texts } from "./harness.js";

const { open } = await site(after);

test("the download is under 3 MB", () => assert(downloadSize() < 3_000_000, `${downloadSize()} bytes`));

test("reload, Back and a shared link", async (t) => {
  const page = await open(t, ""), example = await text(page, "#summary");
  await page.fill("#board", "");
  await page.keyboard.type("cat/s.r/ode");
  const typed = await text(page, "#summary");
  await page.getByRole("link", { name: "Words" }).first().click();
  await page.getByRole("link", { name: "Boggle" }).click();
  await page.reload();
  assert.equal(await text(page, "#summary"), typed);
  const friend = await open(t, new URL(page.url()).hash, { locale: "ru" });
  assert.deepEqual([await text(friend, "h1"), await texts(friend, "#found .word")], ["Боггл", await texts(page, "#found .word")]);
  await page.goBack();
  assert.equal(await text(page, "h1"), "Words");
  await page.goBack();
  await page.goBack(); // all the typing was one step
  assert.equal(await text(page, "#summary"), example);
});

test("a damaged link gives a message and an example", async (t) => {
  const page = await open(t, "");
  for (const address of ["bogle", "boggle?rules=cl", "boggle?board=%D0%BA%D0", "boggle?constructor=1", "words?dict=xx", "scrabble?rack=A&board=15/15/7", "scrabble?game=toString",
    "crossword?grid=..../..", "crossword?grid=../..&fill=a", `crossword?grid=${".".repeat(26)}`, "rectangles?grid=a1/..", "rectangles?seed=-1"]) {
    await page.goto(page.url().replace(/#.*|$/, `#${address}`));
    assert.match(await text(page, "#warning"), /damaged/, address);
    assert.notEqual(await text(page, "#summary"), "", address);
  }
});

test("the language changes, and the words follow", async (t) => {
  const page = await open(t, "#boggle?board=ab1/cde/fgh");
  assert.match(await text(page, "#board-mistake"), /^'1' \(U\+0031\) is not a letter/);
  await press(page, "Русский");
  assert.equal(await text(page, "#board-mistake"), "'1' (U+0031) — не буква этого словаря (знак 3).");
  assert.equal(await page.getAttribute("#board", "aria-invalid"), "true");
  await page.selectOption("#dict", "ru");
  assert.match(await text(page, "#found"), /великан/);
});

test("a player's text stays text", async (t) => {
  const page = await open(t, ""), markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const address of [`boggle?board=${markup}`, `words?text=${markup}`, `magic?words=${markup}&k=1`, `crossword?title=${markup}&clues=0.0a+${markup}`,
    `scrabble?turn=0&record=>${markup}:+CAT+8H+CAT+%2B10+10`]) {
    await page.goto(page.url().replace(/#.*|$/, `#${address}`));
    await settled(page);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.match(await text(page, "main"), /</, address);
    assert.equal(await page.locator("main img").count(), 0, address);
  }
});

test("a long search shows progress, leaves typing free, and stops", async (t) => {
  const page = await open(t, `#rectangles?grid=${Array(5).fill(".....").join("/")}`);
  await press(page, "Count them all");
  await page.locator("#progress progress[value]").waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  assert.match(await text(page, "#warning"), /^The search was stopped/);
  assert.doesNotMatch((await rowsOf(page)).join(""), /\./);

  await press(page, "Count them all");
  await page.locator("#progress progress[value]").waitFor();
  await page.getByRole("link", { name: "Words" }).first().click(); // a newer question ends it too
  await page.fill("#text", "quiz");
  assert.equal(await text(page, "#score h2"), "Tiles: 22 points");
});

test("it works offline, and a new version replaces the kept one", async (t) => {
  const host = await serve();
  t.after(host.close);
  const page = await open(t, "", { url: host.url, serviceWorkers: "allow" }), kept = () => page.evaluate(() => caches.keys());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [older] = await kept();

  host.changed.set("offline.js", readFileSync(join(built, "offline.js"), "utf8").replace(/version = "\w+"/, 'version = "next"'));
  host.changed.set("frame.js", readFileSync(join(built, "frame.js"), "utf8").replace("Everything runs", "All of it runs"));
  await page.reload();
  await page.getByText("All of it runs").waitFor();
  assert.deepEqual(await kept(), [older.replace(/\w+$/, "next")]);

  host.close();
  for (const screen of screens) {
    await page.goto("about:blank");
    await page.goto(`${host.url}index.html?from=home#${screen}`);
    assert.notEqual(await text(page, "#summary"), "", screen);
  }
  await page.getByRole("link", { name: "Word lists and licences" }).click();
  await page.getByText(/SCOWL[^]*OpenCorpora[^]*The Go Authors/).waitFor();
});

test("the command of make serve", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lexbake"));
  const command = spawn("go", ["run", "./tools/web", "-o", folder, "-serve", "0"], { cwd: root, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(async () => {
    if (command.pid && command.exitCode === null) await Promise.all([once(command, "exit"), process.kill(-command.pid)]);
    rmSync(folder, { recursive: true });
  });
  let url;
  for await (const line of createInterface(command.stdout)) if ((url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0])) break;
  assert(url);
  assert((await texts(await open(t, "", { url }), "#found .word")).includes("replastering"));
});
