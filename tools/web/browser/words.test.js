import assert from "node:assert/strict";
import { test } from "node:test";
import { lexsolve, open } from "./harness.js";
import { eventually } from "./tab.js";

/** @type {(...args: string[]) => string[]} */
const word = (...args) => JSON.parse(lexsolve(["word", ...args])).words;

test("a word is checked, scored and corrected as it is typed", async (t) => {
  const tab = await open(t, "#words?text=");
  for (const [typed, verdict] of [["listen", "is an everyday word"], ["recieve", "is not in the list"], ["ракета", "is an everyday word"], ["карова", "is not in the list"]]) {
    await tab.fill("#text", "");
    await tab.type(typed);
    assert.match(await tab.text("#summary"), new RegExp(`“${typed}” ${verdict}`));
    assert.equal(await tab.text("#score h2"), `Tiles: ${JSON.parse(lexsolve(["scrabble", "score", typed])).words[0].score} points`);
    assert.deepEqual(await tab.texts("#anagrams .word"), word("anagram", typed));
    assert.deepEqual(await tab.texts("#completions .word"), word("complete", typed, "--top", "20"));
    assert.deepEqual(await tab.texts("#suggestions .word"), verdict.includes("not") ? word("suggest", typed) : []);
  }
  await tab.click("#suggestions button");
  assert.equal(await tab.value("#text"), word("suggest", "карова")[0]);
});

test("patterns and blanks", async (t) => {
  const tab = await open(t, "#words?text=c?t[a-e]*");
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "c?t[a-e]*", "--limit", "1000"));
  await tab.fill("#contains", "zz");
  await tab.fill("#text", "?????");
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "?????", "--contains", "zz"));
  assert.deepEqual(await tab.texts("#anagrams"), []);
  await tab.fill("#contains", "");
  await tab.fill("#text", "listen?");
  await tab.click("#anyOrder");
  assert.deepEqual(await tab.texts("#matches .word"), word("anagram", "listen?"));
  await tab.click("#anyOrder");
  await tab.fill("#text", "c[at");
  assert.match(await tab.text("#text-mistake"), /the bracket \[ at character 2 is not closed/);
});

test("a Spelling Bee and a Wordle", async (t) => {
  const tab = await open(t, "#words?text=");
  await tab.fill("#only", "aclinot");
  await tab.fill("#contains", "c");
  await tab.select("#minLen", "4");
  await tab.reload();
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "*", "--alphabet", "aclinot", "--contains", "c", "--min-len", "4"));
  await tab.follow("#words?text=к????&without=ои&contains=р");
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "к????", "--without", "ои", "--contains", "р"));
});

test("a filter's mistake is on show, and does not stop a word's look-up", async (t) => {
  const tab = await open(t, "#words?text=c?t&contains=%2B");
  assert.match(await tab.text("#contains-mistake"), /is no letter/);
  assert(await (await tab.find("#contains-mistake")).isDisplayed());
  await tab.fill("#text", "cat");
  assert.match(await tab.text("#summary"), /is an everyday word/);
  assert.match(await tab.text("#filters-hint"), /^Not in use/);
});

test("the switch for rude words is the command's, and a link does not undo it", async (t) => {
  const tab = await open(t, "#words?text=shiit");
  for (const [choice, ...flags] of [[""], ["allow", "--rude"], ["none", "--family"]]) {
    await tab.select("#rude", choice);
    assert.deepEqual(await tab.texts("#suggestions .word"), word("suggest", "shiit", ...flags));
  }
  await tab.load("#words?v=2&text=sh?t&dict=en&end");
  assert.deepEqual(await tab.texts("#matches .word"), word("match", "sh?t", "--family"));
  assert.match(await tab.hash(), /rude=none/);
});

test("magic words, with a count past 2^53", async (t) => {
  const tab = await open(t, "#magic");
  /** @type {string[][]} */
  const examples = JSON.parse(lexsolve(["magic", "count", "-k", "2", "--examples", "10", await tab.value("#words")])).examples;
  assert.deepEqual(await tab.texts("#examples .word"), examples.map((order) => order.join(" ")));
  const words = "ab ".repeat(14) + "ba ".repeat(14);
  await tab.fill("#words", words);
  await tab.fill("#k", "1");
  assert.equal((await tab.text("#summary")).split(" ")[0].replaceAll(",", ""), lexsolve(["magic", "count", "-k", "1", words]).match(/\d{17,}/)?.[0]);
  assert.deepEqual((await tab.texts("#spectrum td")).map((n) => n.replaceAll(",", "")), lexsolve(["magic", "spectrum", words]).match(/\d+/g));
  await tab.fill("#k", "0");
  assert.match(await tab.text("#k-mistake"), /must be 1 or more/);

  // One of the solver's two methods cannot count these, and must let the other run.
  const letters = "a ".repeat(60) + "b ".repeat(60);
  await tab.fill("#words", letters);
  await tab.fill("#k", "2");
  assert.equal((await tab.text("#summary")).split(" ")[0].replaceAll(",", ""), lexsolve(["magic", "count", "-k", "2", letters]).match(/\d{17,}/)?.[0]);

  // Neither method can count these.
  await tab.fill("#words", Array.from({ length: 32 }, (_, i) => (2 + (i >> 1)).toString(2).slice(1).replaceAll("0", "a").replaceAll("1", "b")).join(" "));
  await eventually(() => tab.pressNow("Stop"));
  assert.match(await tab.text("#warning"), /^The search was stopped/);
});
