import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lexsolve, press, site, text, texts } from "./harness.js";

const { open } = await site(after);

/** @type {(board: string, ...flags: string[]) => import("../page/answers.js").BoggleSolution} */
const solve = (board, ...flags) => JSON.parse(lexsolve(["boggle", "solve", "-", ...flags], board));

/** @type {(page: import("playwright-core").Page, board: string, ...flags: string[]) => Promise<void>} */
async function sameAsCommand(page, board, ...flags) {
  const want = solve(board, ...flags);
  assert.deepEqual((await texts(page, "#found .word")).sort(), want.words.map((w) => w.word));
  assert.deepEqual((await text(page, "#summary")).replace(/(?<=\d)[,\s](?=\d)/g, "").match(/\d+/g), [`${want.score}`, `${want.count}`]);
}

test("it opens on a solved board, with everyday words told apart", async (t) => {
  const page = await open(t, ""), board = await page.inputValue("#board");
  await sameAsCommand(page, board);
  assert.deepEqual((await texts(page, "#found b .word")).sort(), solve(board, "--common").words.map((w) => w.word));
  await page.check("#common");
  await sameAsCommand(page, board, "--common");
});

test("typed boards, rules and Russian", async (t) => {
  const page = await open(t, "#boggle");
  for (const [board, rules] of [["Q A T\r\nI E S\r\nR N D", "classic"], ["se[th]r/a?in/to.l", "big"], ["ligdrmanesietildsracsepes", "superbig"], ["qats/ueio/rnld/sept", "wordhunt"], ["крот/аиса/нёлк/товр", "classic"]]) {
    await page.selectOption("#rules", rules);
    await page.fill("#board", board);
    await sameAsCommand(page, board, "--rules", rules);
  }
  assert.equal(await page.inputValue("#dict"), "ru");
});

test("one line takes the chosen size", async (t) => {
  const page = await open(t, "#boggle?board=perslatgsine");
  assert.match(await text(page, "#board-mistake"), /12 cells on one line make no square/);
  assert.deepEqual(await texts(page, "#found .word"), []);
  await page.selectOption("#size", "3x4");
  await sameAsCommand(page, "pers/latg/sine");
});

test("rolling each size", async (t) => {
  const page = await open(t, "#boggle");
  for (const size of await page.locator("#size option").evaluateAll((options) => options.map((o) => o.getAttribute("value") ?? ""))) {
    await page.selectOption("#size", size);
    await press(page, "Roll");
    const dice = await texts(page, ".boggle-board text:not(:empty)"), board = await page.inputValue("#board"), [rows, cols] = size.split("x").map(Number);
    assert.deepEqual([board.split("\n").length, dice.length], [rows, rows * cols]);
    await sameAsCommand(page, board);
  }
});

test("a chosen word shows its path, and the arrows choose the next", async (t) => {
  const page = await open(t, "#boggle"), want = solve("pers/latg/sine/ters").words.find((w) => w.word === "strangers");
  await page.check("#found input[value=strangers]");
  assert.equal(await text(page, "#path"), `strangers: 11 points. ${want?.path.map(([row, col]) => `row ${row + 1}, column ${col + 1}`).join("; ")}`);
  assert.equal((await page.getAttribute(".boggle-board polyline", "points"))?.split(" ").length, "strangers".length);
  const listed = await texts(page, "#found .word");
  await page.keyboard.press("ArrowDown");
  await page.reload();
  assert.equal(await text(page, "#path b"), listed[listed.indexOf("strangers") + 1]);
});
