import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { lexsolve, openFile, press, site, text, texts } from "./harness.js";

const { open, server } = await site(after);

/** @type {(...args: string[]) => string[]} */
const word = (...args) => JSON.parse(lexsolve(["word", ...args])).words;

test("a word is checked, scored and corrected as it is typed", async (t) => {
  const page = await open(t, "#words?text=");
  for (const [typed, verdict] of [["listen", "is an everyday word"], ["recieve", "is not in the list"], ["ракета", "is an everyday word"], ["карова", "is not in the list"]]) {
    await page.fill("#text", "");
    await page.keyboard.type(typed);
    assert.match(await text(page, "#summary"), new RegExp(`“${typed}” ${verdict}`));
    assert.equal(await text(page, "#score h2"), `Tiles: ${JSON.parse(lexsolve(["scrabble", "score", typed])).words[0].score} points`);
    assert.deepEqual(await texts(page, "#anagrams .word"), word("anagram", typed));
    assert.deepEqual(await texts(page, "#completions .word"), word("complete", typed, "--top", "20"));
    assert.deepEqual(await texts(page, "#suggestions .word"), verdict.includes("not") ? word("suggest", typed) : []);
  }
  await page.locator("#suggestions button").first().click();
  assert.equal(await page.inputValue("#text"), word("suggest", "карова")[0]);
});

test("patterns and blanks", async (t) => {
  const page = await open(t, "#words?text=c?t[a-e]*");
  assert.deepEqual(await texts(page, "#matches .word"), word("match", "c?t[a-e]*", "--limit", "1000"));
  await page.fill("#contains", "zz");
  await page.fill("#text", "?????");
  assert.deepEqual(await texts(page, "#matches .word"), word("match", "?????", "--contains", "zz"));
  await page.fill("#text", "listen?");
  assert.deepEqual(await texts(page, "#anagrams .word"), word("anagram", "listen?"));
  await page.fill("#text", "c[at");
  assert.match(await text(page, "#text-mistake"), /the bracket \[ at character 2 is not closed/);
});

test("magic words, with a count past 2^53", async (t) => {
  const page = await open(t, "#magic");
  /** @type {string[][]} */
  const examples = JSON.parse(lexsolve(["magic", "count", "-k", "2", "--examples", "10", await page.inputValue("#words")])).examples;
  assert.deepEqual(await texts(page, "#examples .word"), examples.map((order) => order.join(" ")));
  const words = "ab ".repeat(14) + "ba ".repeat(14);
  await page.fill("#words", words);
  await page.fill("#k", "1");
  assert.equal((await text(page, "#summary")).split(" ")[0].replaceAll(",", ""), lexsolve(["magic", "count", "-k", "1", words]).match(/\d{17,}/)?.[0]);
  assert.deepEqual((await texts(page, "#spectrum td")).map((n) => n.replaceAll(",", "")), lexsolve(["magic", "spectrum", words]).match(/\d+/g));
  await page.fill("#k", "0");
  assert.match(await text(page, "#k-mistake"), /must be 1 or more/);
});

test("the player's own list is used, kept and never sent", async (t) => {
  const list = "\ufeffZorp\r\ncat\r\n<img/src=x/onerror=alert(1)>\r\n", folder = mkdtempSync(join(tmpdir(), "lexbake"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "club.txt"), list);
  const page = await open(t, "#words?text=*"), requests = server.requests.length;
  await press(page, "My list");
  await openFile(page, "Open a file…", "club.txt", list);
  assert.equal(await text(page, "#list-status"), "club.txt: 3 words");
  await press(page, "Done");
  assert.deepEqual(await texts(page, "#matches .word"), word("match", "*", "--words", join(folder, "club.txt")));
  assert.deepEqual(server.requests.slice(requests).filter((request) => request !== "GET /puzzles/icon.svg"), []);

  await page.fill("#text", "zo??");
  await page.selectOption("#dict", "en-own");
  await page.check("#common");
  await page.reload();
  assert.deepEqual(await texts(page, "#matches .word"), word("match", "zo??", "--words", join(folder, "club.txt"), "--dict", "en", "--common"));

  const stranger = await open(t, new URL(page.url()).hash);
  assert.match(await text(stranger, "#warning"), /a word list that is not open here/);
  await press(page, "My list");
  await press(page, "Forget the list");
  await page.waitForTimeout(200);
  await page.reload();
  assert.deepEqual(await texts(page, "#dict option"), ["English", "Russian"]);
});

test("a list in a code page asks for its name", async (t) => {
  const page = await open(t, "#words?text=*&lang=ru");
  await press(page, "Мой список");
  await openFile(page, "Открыть файл…", "слова.txt", Buffer.from([0xEA, 0xEE, 0xF2, 10, 0xF2, 0xEE, 0xEA, 10]));
  assert.match(await text(page, "#list-mistake"), /^слова.txt: строка 1: .* — не UTF-8; выберите кодировку/);
  await page.selectOption("#encoding", "windows-1251");
  assert.deepEqual(await texts(page, "#matches .word"), ["кот", "ток"]);
});
