import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { cell, lexsolve, openFile, phone, press, root, rowsOf, site, text, texts } from "./harness.js";

const { open } = await site(after);

/** @type {(command: string[], input?: string) => string[]} */
const rowsFrom = (command, input) => JSON.parse(lexsolve(command, input)).rows.map(/** @param {string} row */ (row) => row.toUpperCase());

test("it opens on a fill, and gives another", async (t) => {
  for (const [dict, grid] of [["en", "#pl../...../...../...../....#"], ["ru", "кни../.#.#./слово/.#.#./....."]]) {
    const page = await open(t, `#crossword?dict=${dict}`);
    assert.deepEqual(await rowsOf(page), rowsFrom(["crossword", "fill", "-"], grid));
    await press(page, "Fill again");
    assert.deepEqual(await rowsOf(page), rowsFrom(["crossword", "fill", "-", "--seed", "1"], grid));
  }
});

test("a theme", async (t) => {
  const grid = "...../.#.#./...../.#.#./.....", page = await open(t, `#crossword?grid=${encodeURIComponent(grid)}`), theme = "мороз, санки, зима";
  await page.fill("#theme", theme);
  await press(page, "Fill");
  assert.deepEqual(await rowsOf(page), rowsFrom(["crossword", "fill", "-", "--theme", theme], grid));
  assert.equal(await text(page, "#theme-mistake"), "No room was found for: зима.");
});

test("a full-size grid from a file", async (t) => {
  const page = await open(t, "#crossword"), grid = readFileSync(join(root, "solver/crossword/testdata/15-78a.txt"), "utf8");
  await openFile(page, "Open…", "grid.txt", grid);
  await press(page, "Fill");
  assert.deepEqual(await rowsOf(page), rowsFrom(["crossword", "fill", "-"], grid));
});

test("blocks with symmetry, typed entries, what fits and undo", async (t) => {
  const page = await open(t, "#crossword?grid=...../...../...../...../.....");
  await cell(page, 0, 0).click();
  await page.keyboard.type(".");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(" stx");
  await page.keyboard.press("Backspace");
  const rows = await rowsOf(page);
  assert.deepEqual(rows, ["#S...", ".T...", ".....", ".....", "....#"]);
  const fits = JSON.parse(lexsolve(["crossword", "slot", "-", "1D"], rows.join("\n"))).words.map(/** @param {{word: string}} w */ (w) => w.word);
  assert.deepEqual(await texts(page, "#fits .word"), fits.slice(0, 300));
  assert.match(await text(page, "#summary"), new RegExp(`^1 down: ${fits.length} words fit`));
  await page.check(`#fits input[value=${fits[3]}]`);
  await press(page, "Put it in");
  assert.equal((await texts(page, ".cell:not(.found) > span")).join(""), fits[3].toUpperCase());
  await press(page, "Undo");
  assert.deepEqual(await rowsOf(page), rows);
});

test("drawing by touch, and typing through a touch keyboard", async (t) => {
  const page = await open(t, "#crossword?grid=..../..../..../....&symmetry=mirror", phone);
  await page.tap("#blocks");
  await cell(page, 0, 0).tap();
  await page.tap("#blocks");
  await cell(page, 1, 0).tap();
  const keyboard = await page.context().newCDPSession(page); // such a keyboard sends no keys, and composes
  for (const text of ["a", "´", "é"]) await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("ro");
  assert.deepEqual(await rowsOf(page), ["#..#", "AÉRO", "....", "...."]);
});

test("a grid with no fill says where", async (t) => {
  const page = await open(t, "#crossword?grid=qqx../...../...../...../.....&lang=ru");
  await press(page, "Заполнить");
  assert.equal(await text(page, "#grid-mistake"), "Сетку не заполнить. Ни одно слово не подходит к 1A: qqx..");
  assert.equal(await page.locator(".cell.fault").count(), 5);
});

test("saving as ipuz, opening it again and printing", async (t) => {
  const page = await open(t, "#crossword"), rows = await rowsOf(page), clue = 'A <b>bold</b> "scheme" & more';
  await page.fill("#clue", clue);
  await page.fill("#title", "<i>Мини</i>");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as ipuz")]);
  const ipuz = readFileSync(await download.path(), "utf8");
  assert.deepEqual(rowsFrom(["crossword", "show", "-"], ipuz), rows);
  assert.deepEqual(JSON.parse(ipuz).clues.Across[0], [1, 'A &lt;b&gt;bold&lt;/b&gt; "scheme" &amp; more']);

  await press(page, "Clear all");
  await openFile(page, "Open…", "mini.ipuz", ipuz);
  assert.deepEqual([await rowsOf(page), await page.inputValue("#clue"), await page.inputValue("#title")], [rows, clue, "<i>Мини</i>"]);

  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 2);
  assert.equal((await texts(page, ".sheet li"))[0], clue);
  assert.doesNotMatch(await text(page, ".sheet > svg"), /\p{L}/u);
  assert.equal((await text(page, ".solution svg")).replace(/\P{L}/gu, ""), rows.join("").replaceAll("#", ""));
});

test("rectangles", async (t) => {
  const page = await open(t, "#rectangles");
  assert.deepEqual(await rowsOf(page), rowsFrom(["rect", "find", "4x5", "--distinct", "--pattern", "child/...../p..../state"]));
  await press(page, "Clear");
  await page.selectOption("#rows", "3");
  await page.selectOption("#cols", "3");
  await page.check("#symmetric");
  await cell(page, 0, 0).click();
  await page.keyboard.type("ca");
  await press(page, "Another");
  const question = ["3x3", "--distinct", "--symmetric", "--pattern", "ca./.../..."];
  assert.deepEqual(await rowsOf(page), rowsFrom(["rect", "find", ...question, "--seed", "1"]));
  await press(page, "Count them all");
  assert.equal(await text(page, "#total"), `${JSON.parse(lexsolve(["rect", "count", ...question])).count.toLocaleString("en")} rectangles`);
  await page.selectOption("#rows", "4");
  assert.equal(await text(page, "#grid-mistake"), "Only a square can be symmetric, and 4x3 is not one.");
});
