import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { chromiumOnly, lexsolve, open } from "./harness.js";

/** @type {(board: string, ...flags: string[]) => import("../page/answers.js").BoggleSolution} */
const solve = (board, ...flags) => JSON.parse(lexsolve(["boggle", "solve", "-", ...flags], board));

/** @type {(tab: import("./tab.js").Tab, board: string, ...flags: string[]) => Promise<void>} */
async function sameAsCommand(tab, board, ...flags) {
  const want = solve(board, ...flags);
  assert.deepEqual((await tab.texts("#found .word")).sort(), want.words.map((w) => w.word));
  assert.deepEqual((await tab.text("#summary")).replace(/(?<=\d)[,\s](?=\d)/g, "").match(/\d+/g), [`${want.score}`, `${want.count}`]);
  assert((await tab.text("#summary")).endsWith(want.longest));
}

test("it opens on a solved board, with everyday words told apart", async (t) => {
  const tab = await open(t, ""), board = await tab.value("#board");
  await sameAsCommand(tab, board);
  assert.deepEqual((await tab.texts("#found b .word")).sort(), solve(board, "--common").words.map((w) => w.word));
  await tab.click("#common");
  await sameAsCommand(tab, board, "--common");
});

test("typed boards, rules and Russian", async (t) => {
  const tab = await open(t, "#boggle");
  for (const [board, rules] of [["Q A T\r\nI E S\r\nR N D", "classic"], ["se[th]r/a?in/to.l", "big"], ["ligdrmanesietildsracsepes", "superbig"], ["qats/ueio/rnld/sept", "wordhunt"], ["крот/аиса/нёлк/товр", "classic"]]) {
    await tab.select("#rules", rules);
    await tab.fill("#board", board);
    await sameAsCommand(tab, board, "--rules", rules);
    assert.equal((await tab.text("#board-hint")).includes("q is Qu"), rules !== "wordhunt");
  }
  assert.equal(await tab.value("#dict"), "ru");
});

test("one line takes the chosen size", async (t) => {
  const tab = await open(t, "#boggle?board=perslatgsine");
  assert.match(await tab.text("#board-mistake"), /12 cells on one line make no square/);
  assert.deepEqual(await tab.texts("#found .word"), []);
  await tab.select("#size", "3x4");
  await sameAsCommand(tab, "pers/latg/sine");
});

test("rolling each size", async (t) => {
  const tab = await open(t, "#boggle");
  for (const size of (await tab.texts("#size option")).map((text) => text.replace("×", "x"))) {
    await tab.select("#size", size);
    await tab.press("Roll");
    const dice = await tab.texts(".boggle-board text:not(:empty)"), board = await tab.value("#board"), [rows, cols] = size.split("x").map(Number);
    assert.deepEqual([board.split("\n").length, dice.length], [rows, rows * cols]);
    await sameAsCommand(tab, board);
  }
});

test("a chosen word shows its path, and the arrows choose the next", async (t) => {
  const tab = await open(t, "#boggle"), want = solve("pers/latg/sine/ters").words.find((w) => w.word === "strangers");
  await tab.fill("#board", "pers/latg/sine/ters");
  await tab.click("#found input[value=strangers]");
  assert.equal(await tab.text("#path"), `strangers: 11 points. ${want?.path.map(([row, col]) => `row ${row + 1}, column ${col + 1}`).join("; ")}`);
  assert.equal((await tab.attribute(".boggle-board polyline", "points"))?.split(" ").length, "strangers".length);
  const listed = await tab.texts("#found .word");
  await tab.type(Key.ARROW_DOWN);
  await tab.reload();
  assert.equal(await tab.text("#path b"), listed[listed.indexOf("strangers") + 1]);
});

test("a board prints on one sheet, and its answers on a second", chromiumOnly, async (t) => {
  const tab = await open(t, "#boggle?board=sexy/rape/tind/slow&common=1&rude=none&dict=en");
  await tab.press("Print");
  assert.deepEqual((await tab.texts(".sheet li")).sort(), solve("sexy/rape/tind/slow", "--common", "--family").words.map((w) => w.word));
  assert.deepEqual([(await tab.texts(".sheet > svg text")).join(""), await tab.attribute(".sheet polyline", "points")], ["SEXYRAPETINDSLOW", ""]);
  const driver = /** @type {{printPage(options: object): Promise<string>}} */ (/** @type {unknown} */ (await tab.driver()));
  assert.equal(atob(await driver.printPage({})).match(/\/Type \/Page\b/g)?.length, 2);
});
