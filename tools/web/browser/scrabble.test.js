import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cell, lexsolve, openFile, phone, press, rowsOf, site, text, texts } from "./harness.js";

/** @import { Move } from "../page/answers.js" */

const { open } = await site(after);
const record = readFileSync(new URL("game.gcg", import.meta.url), "utf8");

/** @type {(page: import("playwright-core").Page, board: string[], ...flags: string[]) => Promise<Move[]>} */
async function sameAsCommand(page, board, ...flags) {
  /** @type {{count: number, moves: Move[]}} */
  const want = JSON.parse(lexsolve(["scrabble", "moves", await page.inputValue("#rack"), "--board", "-", "--limit", "200", ...flags], board.join("\n")));
  const lines = (await texts(page, "#moves .move")).map((line) => line.replace(/ leaves \S+| points?$/g, "").replace(/ +/g, " "));
  assert.deepEqual(lines, want.moves.map((m) => `${m.at} ${m.tiles} ${m.score}`));
  assert.equal((await text(page, "#summary")).split(" ")[0], want.count.toLocaleString("en"));
  return want.moves;
}

/**
 * Returns the tiles on the board, without the move that is on show.
 * @param {import("playwright-core").Page} page
 */
async function boardOf(page) {
  await cell(page, 0, 0).focus();
  const rows = await rowsOf(page);
  await page.focus("#rack");
  return rows;
}

test("a move is shown, played and undone", async (t) => {
  const page = await open(t, "#scrabble"), before = await boardOf(page);
  const move = (await sameAsCommand(page, before, "--distinct")).find((m) => m.placed.length === 4 && m.placed.some((p) => p.blank));
  assert(move);
  await page.check(`#moves input[value="${move.at} ${move.tiles}"]`);
  const after = JSON.parse(lexsolve(["scrabble", "play", move.at, move.tiles, "--board", "-"], before.join("\n"))).board;
  assert.deepEqual(await rowsOf(page), after);
  assert.equal(await page.locator(".cell.new").count(), 4);

  await page.keyboard.press("Enter");
  assert.deepEqual(await boardOf(page), after);
  const laid = move.placed.map((p) => (p.blank ? "?" : p.letter.toUpperCase()));
  assert.deepEqual([...await page.inputValue("#rack"), ...laid].sort(), [..."CHOMSE?"].sort());
  await page.reload();
  await press(page, "Undo");
  assert.deepEqual([await boardOf(page), await page.inputValue("#rack")], [before, "CHOMSE?"]);
});

test("typing tiles and a blank, in each game", async (t) => {
  const page = await open(t, "#scrabble?rack=");
  for (const [game, first, second, rack] of [["scrabble", "hel", "lo", "ST?"], ["wwf", "hel", "lo", "retains"], ["super", "hel", "lo", "q u i z"], ["erudit", "сло", "во", "крот?"]]) {
    await page.selectOption("#game", game);
    await press(page, "Clear the board");
    const middle = (await rowsOf(page)).length >> 1;
    await cell(page, middle, middle).focus();
    await page.keyboard.type(`${first}?${second}`);
    await page.fill("#rack", rack);
    const board = await boardOf(page);
    assert.equal(board[middle].replaceAll(".", ""), first.slice(0, 2).toUpperCase() + first[2] + second.toUpperCase());
    await sameAsCommand(page, board, "--game", game);
  }
});

test("tapping tiles on a phone, with one of two letters", async (t) => {
  const page = await open(t, "#scrabble?rack=AS&tiles=es", phone);
  await page.tap("#palette summary");
  await cell(page, 7, 7).tap();
  assert.equal(await cell(page, 7, 7).getAttribute("inputmode"), "none");
  for (const name of ["Across or down", "CH", "A", "X", "Erase", "T", "Blank"]) await press(page, name);
  assert.match(decodeURIComponent(page.url()), /\/7\[CH\]7\/7A7\/7t7\//);
  assert.deepEqual((await rowsOf(page)).map((row) => row.replaceAll(".", "")).filter(Boolean), ["CH", "A", "t"]);
});

test("the filter keeps the words that have a text", async (t) => {
  const page = await open(t, "#scrabble?rack=BEJOUX?&has=OX");
  /** @type {Move[]} */
  const all = JSON.parse(lexsolve(["scrabble", "moves", "BEJOUX?", "--limit", "0"])).moves;
  assert.deepEqual(await texts(page, "#moves .word"), all.filter((m) => m.word.includes("ox")).slice(0, 200).map((m) => m.tiles));
});

test("stepping through a record", async (t) => {
  const page = await open(t, "#scrabble");
  await openFile(page, "Open a game…", "game.gcg", Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  /** @type {{plays: (Move & {line: number, rack: string, best: Move, missed: number})[], others: {line: number}[]}} */
  const want = JSON.parse(lexsolve(["scrabble", "replay", "-"], record));
  for (const line of [...want.plays, ...want.others].map((event) => event.line).sort((a, b) => a - b)) {
    const play = want.plays.find((p) => p.line === line), story = await text(page, "#story");
    if (play) {
      assert(story.includes(`${play.at} ${play.tiles}, ${play.score} points.`), story);
      assert(story.includes(play.missed ? `${play.best.at} ${play.best.tiles} scores ${play.missed} more.` : "No move scores more."), story);
      assert.deepEqual([await page.inputValue("#rack"), await page.inputValue("#moves :checked")], [play.rack, `${play.at} ${play.tiles}`]);
    }
    await press(page, "Next turn");
    await page.reload();
  }
  assert.equal((await rowsOf(page)).map((row) => row[4]).join(""), "......WALTZ....");
  await press(page, "Previous turn");
  await press(page, "Play");
  assert.match(await text(page, "#story"), /You have left the record/);
});

test("positions from files, and mistakes beside their fields", async (t) => {
  const page = await open(t, "#scrabble");
  await openFile(page, "Open a game…", "a.cgp", `${"21/".repeat(10)}8germs8${"/21".repeat(10)} ADIT?UZ/ 0/18 0\n`);
  assert.deepEqual([await page.inputValue("#game"), await page.inputValue("#rack"), (await boardOf(page))[10]], ["super", "ADIT?UZ", "........germs........"]);
  await openFile(page, "Open a game…", "a.gcg", ">a: CAT 8H CAT +10 10\n>b: DOG 1A DOG +15 15\n");
  assert.match(await text(page, "#file-mistake"), /Line 1: the first move must cover K11/);
  assert.equal((await boardOf(page))[10], "........germs........");
  await page.goto(page.url().replace(/#.*/, "#scrabble?rack=AB1"));
  assert.match(await text(page, "#rack-mistake"), /The rack has '1'/);
  await cell(page, 7, 7).press("5");
  assert.equal(await text(page, "#board-mistake"), "“5” is not a letter.");
});
