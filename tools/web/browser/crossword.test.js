import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { asPhone, chromiumOnly, devTools, lexsolve, newHost, newTab, open } from "./harness.js";
import { root } from "./host.js";
import { cell, eventually } from "./tab.js";

/** @type {(command: string[], input?: string) => string[]} */
const rowsFrom = (command, input) => JSON.parse(lexsolve(command, input)).rows.map(/** @param {string} row */ (row) => row.toUpperCase());

test("it opens on a fill, and gives another", async (t) => {
  for (const [dict, grid] of [["en", "#pl../...../...../...../....#"], ["ru", "кни../.#.#./слово/.#.#./....."]]) {
    const tab = await open(t, `#crossword?dict=${dict}`);
    assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "fill", "-"], grid));
    await tab.press("Fill again");
    assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "fill", "-", "--seed", "1"], grid));
  }
});

test("a theme", async (t) => {
  const grid = "...../.#.#./...../.#.#./.....", tab = await open(t, `#crossword?grid=${encodeURIComponent(grid)}`), theme = "мороз, санки, зима";
  await tab.fill("#theme", theme);
  await tab.press("Fill");
  assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "fill", "-", "--theme", theme], grid));
  assert.equal(await tab.text("#theme-mistake"), 'No room was found for ["зима"].');
});

test("blocks with symmetry, typed entries, what fits and undo", async (t) => {
  const tab = await open(t, "#crossword?grid=...../...../...../...../.....");
  await tab.click(cell(0, 0));
  await tab.type(".");
  await tab.type(Key.ARROW_RIGHT);
  await tab.type(" stx");
  await tab.type(Key.BACK_SPACE);
  const rows = await tab.rows();
  assert.deepEqual(rows, ["#S...", ".T...", ".....", ".....", "....#"]);
  const fits = JSON.parse(lexsolve(["crossword", "slot", "-", "1D"], rows.join("\n"))).words.map(/** @param {{word: string}} w */ (w) => w.word);
  assert.deepEqual(await tab.texts("#fits .word"), fits.slice(0, 300));
  assert.match(await tab.text("#summary"), new RegExp(`^1 down: ${fits.length} words fit`));
  await tab.click(`#fits input[value=${fits[3]}]`);
  await tab.press("Put it in");
  assert.equal((await tab.texts(".cell:not(.found) > span")).join(""), fits[3].toUpperCase());
  await tab.press("Undo");
  assert.deepEqual(await tab.rows(), rows);
});

test("drawing by touch, and typing through a touch keyboard", chromiumOnly, async (t) => {
  const tab = await open(t, "#crossword?grid=..../..../..../....&symmetry=mirror");
  await asPhone(tab);
  await tab.select("#tool", "#");
  await tab.click(cell(0, 0));
  await tab.select("#tool", "");
  await tab.click(cell(1, 0));
  // Such a keyboard sends no keys, and composes.
  for (const text of ["a", "´", "é"]) await devTools(tab, "Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await devTools(tab, "Input.insertText", { text: "ro" });
  assert.deepEqual(await tab.rows(), ["#..#", "AÉRO", "....", "...."]);
});

test("a grid with no fill says where", async (t) => {
  const tab = await open(t, "#crossword?grid=qqx../...../...../...../.....&lang=ru");
  await tab.press("Заполнить");
  assert.equal(await tab.text("#grid-mistake"), "Сетку не заполнить. Ни одно слово не подходит к 1A: qqx..");
  assert.equal((await tab.texts(".cell.fault")).length, 5);
});

test("saving as ipuz, opening it again and printing", async (t) => {
  const tab = await open(t, "#crossword"), rows = await tab.rows(), clue = 'A <b>bold</b> "scheme" & more';
  await tab.fill("#clue-1A", clue);
  await tab.fill("#title", "<i>Мини</i>");
  const ipuz = await tab.download("Save as ipuz");
  assert.deepEqual(rowsFrom(["crossword", "show", "-"], ipuz), rows);
  assert.deepEqual(JSON.parse(ipuz).clues.Across[0], [1, 'A &lt;b&gt;bold&lt;/b&gt; "scheme" &amp; more']);

  await tab.press("New");
  await tab.openFile("Open…", "mini.ipuz", ipuz);
  assert.deepEqual([await tab.rows(), await tab.value("#clue-1A"), await tab.value("#title")], [rows, clue, "<i>Мини</i>"]);

  await tab.press("Print");
  assert.equal((await tab.texts(".sheet li > span"))[0], clue);
  assert.doesNotMatch(await tab.text(".puzzle > svg"), /\p{L}/u);
  assert.equal((await tab.text(".solution svg")).replace(/\P{L}/gu, ""), rows.join("").replaceAll("#", ""));
});

const fullSize = readFileSync(join(root, "solver/crossword/testdata/15-78a.txt"), "utf8");

/** @type {(tab: import("./tab.js").Tab) => Promise<string[]>} */
const answers = (tab) => tab.texts(".clue-list .word");
/** @type {(before: string[], after: string[]) => number} */
const changed = (before, after) => before.filter((word, i) => word !== after[i]).length;

test("a full-size puzzle is edited with few changes, and prints on a sheet, with its solution on another", async (t) => {
  const tab = await open(t, "#crossword");
  await tab.openFile("Open…", "grid.txt", fullSize);
  await tab.press("Fill");
  assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "fill", "-"], fullSize));
  const filled = await answers(tab);
  await tab.click(cell(0, 0));
  await tab.click("#fits label:nth-child(2) input");
  await tab.press("Put it in");
  const replaced = await answers(tab);
  assert(replaced[0] !== filled[0] && changed(filled, replaced) <= 15 && !replaced.join().includes("·"), `${filled} became ${replaced}`);

  const file = JSON.parse(await tab.download("Save as ipuz"));
  for (const clue of [...file.clues.Across, ...file.clues.Down]) clue[1] = "A clue that is rather longer than most are, in a newspaper";
  await tab.openFile("Open…", "clued.ipuz", JSON.stringify({ ...file, title: "A title", author: "An author" }));
  assert.equal(await tab.text("#check summary"), "Check: no flaws");
  await tab.click(cell(14, 14));
  await tab.press("Refill");
  await tab.press("Change locked words too");
  const stale = (await tab.texts(".clue-list [aria-invalid]")).length;
  assert(stale === changed(replaced, await answers(tab)) && stale >= 2 && stale <= 15, `${stale} clues are stale`);
  await tab.press("Undo");
  if (chromiumOnly.skip) return;
  const driver = /** @type {{printPage(options: object): Promise<string>}} */ (/** @type {unknown} */ (await tab.driver()));
  for (const paper of [{ width: 21, height: 29.7 }, { width: 21.59, height: 27.94 }]) assert.equal(atob(await driver.printPage(paper)).match(/\/Type \/Page\b/g)?.length, 2);
});

test("refilling a selection, striking a word and locking", async (t) => {
  const tab = await open(t, "#crossword?grid=%23....%23/....../.%23%23%23%23./....../%23....%23&seed=0&dict=en"), filled = await answers(tab);
  await tab.select("#tool", "select");
  await tab.click(cell(3, 0));
  await tab.click(cell(4, 5));
  assert.equal((await tab.texts(".cell.selected")).length, 12);
  await tab.press("Refill");
  const refilled = await answers(tab);
  assert(refilled[2] !== filled[2] && refilled[3] !== filled[3] && refilled[0] === filled[0], `${filled} became ${refilled}`);
  await tab.click(cell(0, 2));
  await tab.press("Strike");
  assert.equal(await tab.value("#struck"), filled[0].toLowerCase());
  assert(!(await answers(tab)).includes(filled[0]) && !(await tab.texts("#fits .word")).includes(filled[0].toLowerCase()));
  await tab.press("Lock");
  const [locked] = await answers(tab);
  await tab.press("Fill again");
  assert.equal((await tab.texts(".cell:not(.found) > span")).join(""), locked);
  await tab.press("Unlock");
  assert.deepEqual([(await answers(tab))[0], (await tab.texts(".cell:not(.found) > span")).join("")], [locked, ""]);
});

test("typing passes over blocks, and a word that the list lacks is marked", async (t) => {
  const tab = await open(t, "#crossword?grid=...%23.../.%23%23%23%23%23./.%23%23%23%23%23.&dict=en");
  await tab.click(cell(0, 0));
  await tab.type("xİqcats");
  assert.deepEqual([(await tab.rows())[0], await tab.text("#warning")], ["XIQ#CAT", "The line ends here, so “S” was not typed."]);
  await tab.click(cell(0, 1));
  assert.match(await tab.text("#summary"), /^1 across: XIQ is not in the list/);
  assert.equal((await tab.texts(".cell.unlisted > span")).join(""), "XIQ");
  assert.deepEqual((await tab.texts("#flaws li")).map((flaw) => flaw.split(/[:,]/)[0]), ["Not filled", "1A", "No clue", "Uncrossed cells", "The grid is in pieces"]);
});

test("circles, bars and a cell of several letters are drawn, filled and saved", async (t) => {
  const tab = await open(t, "#crossword?grid=..../..../..../....&dict=en");
  await tab.click(cell(0, 0));
  await tab.type("*|");
  await tab.fill("#rebus", "st");
  await tab.press("Fill");
  const { entries } = JSON.parse(lexsolve(["crossword", "show", "-", "--json"], await tab.download("Save as ipuz")));
  assert.deepEqual(entries.map(/** @param {{word: string}} e */ (e) => e.word.toUpperCase()), await answers(tab));
  assert.deepEqual((await answers(tab)).map((word) => word.length), [3, 4, 4, 3, 5, 4, 4, 4]);
  await tab.reload();
  assert.deepEqual([await tab.text(".circled > span"), (await tab.texts(".bar-right")).length], ["ST", 2]);
  await tab.press("Save as .puz");
  assert.equal(await tab.text("#file-mistake"), "A .puz file cannot hold bars; save the puzzle as ipuz.");
});

test("a .puz file opens and is saved, and a file's own numbers show", async (t) => {
  const tab = await open(t, "#crossword"), cases = join(root, "solver/crossword/testdata");
  await tab.openFile("Open…", "a.puz", readFileSync(join(cases, "rebus.puz")));
  assert.deepEqual([await answers(tab), await tab.value("#clue-1D")], [["STAR", "OX", "STO", "AX"], "Halt"]);
  assert.equal(await tab.download("Save as .puz"), readFileSync(join(cases, "rebus.puz"), "utf8"));
  await tab.openFile("Open…", "a.ipuz", readFileSync(join(cases, "own-numbers.ipuz")));
  assert.equal(await tab.value("#clue-21A"), "Row 2");
});

test("a grid is designed around a theme of phrases", async (t) => {
  const tab = await open(t, "#crossword?grid=...../...../...../...../.....&dict=en");
  await tab.fill("#theme", "a team");
  await tab.press("Design a grid");
  assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "make", "5x5", "--theme", "a team"]));
  assert.equal((await tab.texts(".cell:not(.found) > span")).join(""), "ATEAM");
});

test("a listed word that is on show is what is saved and printed", async (t) => {
  const tab = await open(t, "#crossword"), filled = await tab.rows();
  const word = (await tab.texts("#fits .word")).find((listed) => `#${listed.toUpperCase()}` !== filled[0]);
  await tab.click(`#fits input[value=${word}]`);
  await tab.fill("#title", "A title");
  const shown = await tab.rows();
  assert.deepEqual([shown[0], shown.join().includes(".")], [`#${word?.toUpperCase()}`, false]);
  assert.deepEqual(rowsFrom(["crossword", "show", "-"], await tab.download("Save as ipuz")), shown);
  await tab.press("Print");
  assert.equal((await tab.text(".solution svg")).replace(/\P{L}/gu, ""), shown.join("").replaceAll("#", ""));
});

test("a file's circles, markup and other fields are saved again", async (t) => {
  const tab = await open(t, "#crossword"), puzzle = [[1, { cell: 2, style: { shapebg: "circle" } }], [3, 0]];
  const file = { kind: ["http://ipuz.org/crossword#1"], copyright: "Mine", title: "<i>T</i>", dimensions: { width: 2, height: 2 }, puzzle, solution: [["A", "T"], ["N", "O"]] };
  await tab.openFile("Open…", "a.ipuz", JSON.stringify({ ...file, clues: { Across: [[1, "old"], [3, "<b>Not</b> yes"]] } }));
  await tab.click(cell(0, 0));
  await tab.fill("#clue-1A", "a < b");
  await tab.reload();
  const { clues, ...saved } = JSON.parse(await tab.download("Save as ipuz"));
  assert.deepEqual([saved, clues.Across], [{ ...saved, ...file }, [[1, "a &lt; b"], [3, "<b>Not</b> yes"]]]);
});

test("a clue keeps its word, and is stale while the entry has another", async (t) => {
  const tab = await open(t, "#crossword"), [first] = await tab.rows();
  await tab.fill("#clue-1A", "A clue");
  for (let i = 0; i < 3; i++) {
    await tab.press("Fill again");
    assert.deepEqual([(await tab.rows())[0], await tab.text("#clue-1A-stale")], [first, ""]);
  }
  await tab.press("Clear the letters");
  await tab.click(cell(0, 1));
  await tab.type("w");
  await tab.press("Fill");
  const saved = async () => JSON.parse(await tab.download("Save as ipuz")).clues.Across[0];
  assert.deepEqual([await tab.value("#clue-1A"), await tab.text("#clue-1A-stale"), await saved()], ["A clue", `Stale: written for ${first.slice(1)}.`, [1, ""]]);
  await tab.press("It still fits");
  assert.deepEqual([await tab.text("#clue-1A-stale"), await saved()], ["", [1, "A clue"]]);
});

test("a clue that is typed while the solver loads is kept", async (t) => {
  const host = await newHost(t);
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(undefined)));
  host.intercept = (name) => (name.endsWith(".wasm") ? held : undefined);
  const tab = await newTab(t, host.url, "#crossword");
  await (await eventually(() => tab.find("#clue-1A"))).sendKeys("Early");
  release();
  assert.equal(await tab.value("#clue-1A"), "Early");
  assert.deepEqual(JSON.parse(await tab.download("Save as ipuz")).clues.Across[0], [1, "Early"]);
});

test("pasted rows leave the puzzle as it is, and can be opened as another", async (t) => {
  const tab = await open(t, "#crossword?grid=cat/.../...&clues=0.0a+Pet&dict=en");
  await tab.click(cell(1, 0));
  await tab.paste("one\ntwo");
  assert.deepEqual(await tab.rows(), ["CAT", "...", "..."]);
  await tab.press("Open it as a new crossword");
  assert.deepEqual(await tab.rows(), ["ONE", "TWO"]);
  await tab.press("Go back to it");
  await tab.click(cell(0, 1));
  assert.deepEqual([await tab.rows(), await tab.value("#clue-1A")], [["CAT", "...", "..."], "Pet"]);
});

test("rectangles", async (t) => {
  const tab = await open(t, "#rectangles");
  const example = ["rect", "find", "4x5", "--distinct", "--pattern", "child/...../p..../state"];
  assert.deepEqual(await tab.rows(), rowsFrom([...example, "--common"]));
  await tab.click("#anyWords");
  assert.deepEqual(await tab.rows(), rowsFrom(example));
  await tab.press("Clear");
  await tab.select("#rows", "3");
  await tab.select("#cols", "3");
  await tab.click("#symmetric");
  await tab.click(cell(0, 0));
  await tab.type("ca");
  await tab.press("Another");
  const question = ["3x3", "--distinct", "--symmetric", "--pattern", "ca./.../..."];
  assert.deepEqual(await tab.rows(), rowsFrom(["rect", "find", ...question, "--seed", "1"]));
  await tab.press("Count them all");
  assert.equal(await tab.text("#total"), `${JSON.parse(lexsolve(["rect", "count", ...question])).count.toLocaleString("en")} rectangles`);
  await tab.select("#rows", "4");
  assert.equal(await tab.text("#grid-mistake"), "Only a square can be symmetric, and 4x3 is not one.");
});

test("Another shows each rectangle once", async (t) => {
  const tab = await open(t, "#rectangles?grid=child/...../p..../state&dict=en"), seen = [];
  const all = JSON.parse(lexsolve(["rect", "count", "4x5", "--pattern", "child/...../p..../state"])).count;
  for (let i = 0; i < all; i++) {
    seen.push((await tab.rows()).join("/"));
    await tab.press("Another");
  }
  assert(all > 1);
  assert.equal(new Set(seen).size, all);
  assert.deepEqual([await tab.text("#total"), (await tab.rows()).join("/")], ["There is no other: you have seen them all.", seen.at(-1)]);
});
