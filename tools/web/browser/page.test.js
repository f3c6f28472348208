// What holds on every screen: the language, stopping, and the size of the download.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { newTab, open } from "./harness.js";
import { downloadSize, root } from "./host.js";
import { browserName } from "./launch.js";
import { eventually } from "./tab.js";

test("the download is under 3.4 MB", () => assert(downloadSize() < 3_400_000, `${downloadSize()} bytes`));

test("the language changes, and the words follow", async (t) => {
  const tab = await open(t, "#boggle?board=ab1/cde/fgh");
  assert.match(await tab.text("#board-mistake"), /^'1' \(U\+0031\) is not a letter/);
  await tab.press("Русский");
  assert.equal(await tab.text("#board-mistake"), "'1' (U+0031) — не буква этого словаря (знак 3).");
  assert.equal(await tab.attribute("#board", "aria-invalid"), "true");
  await tab.select("#dict", "ru");
  assert.equal(await tab.value("#board"), "ab1/cde/fgh");
  await tab.press("Открыть русскую");
  assert.match(await tab.text("#found"), /великан/);
  await tab.select("#dict", "en");
  assert.equal(await tab.value("#board"), "ab1/cde/fgh");
});

test("a player's text stays text", async (t) => {
  const tab = await open(t, ""), markup = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const address of [`boggle?board=${markup}`, `words?text=${markup}`, `magic?words=${markup}&k=1`, `crossword?title=${markup}&clues=0.0a+${markup}`,
    `scrabble?lexicon=${markup}&turn=0&record=>${markup}:+CAT+8H+CAT+%2B10+10`]) {
    await tab.follow(`#${address}`);
    await tab.look(() => print());
    assert.match(await tab.text("main"), /</, address);
    assert.equal((await tab.texts("main img")).length, 0, address);
  }
  await tab.press("My work");
  assert.deepEqual([(await tab.text("#documents")).match(/<img/g)?.length, await tab.texts("#documents img")], [5, []]);
});

test("a long search shows progress, leaves typing free, and stops", async (t) => {
  const tab = await open(t, `#rectangles?grid=${Array(5).fill(".....").join("/")}`), searching = () => eventually(() => tab.find("#progress:not([hidden]) progress[value]"));
  await tab.press("Count them all");
  await searching();
  await tab.pressNow("Stop");
  assert.match(await tab.text("#warning"), /^The search was stopped/);
  assert.doesNotMatch((await tab.rows()).join(""), /\./);

  // No 9x9 square can be found in time. Stop must end the search for one as well as the count.
  await tab.follow(`#rectangles?grid=${Array(9).fill(".........").join("/")}&count=1`);
  await searching();
  await tab.pressNow("Stop");
  assert.match(await tab.text("#warning"), /^The search was stopped/);
  await tab.press("Search again");
  await searching();
  await tab.pressNow("Words"); // a newer question ends it too
  await tab.fill("#text", "quiz");
  assert.equal(await tab.text("#score h2"), "Tiles: 22 points");
});

test("the command of make serve", { skip: browserName !== "chromium" && "one browser is enough" }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "lexbake"));
  const env = { ...process.env, GOTMPDIR: folder }; // a killed "go run" leaves its files behind
  const command = spawn("go", ["run", "./tools/web", "-o", folder, "-serve", "0"], { cwd: root, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(async () => {
    if (command.pid && command.exitCode === null) await Promise.all([once(command, "exit"), process.kill(-command.pid)]);
    rmSync(folder, { recursive: true });
  });
  let url;
  for await (const line of createInterface(command.stdout)) if ((url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0])) break;
  assert(url);
  assert((await (await newTab(t, url)).texts("#found .word")).includes("replastering"));
});
