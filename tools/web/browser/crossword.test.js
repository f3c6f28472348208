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
  assert.equal(await tab.text("#theme-mistake"), "No room was found for: зима.");
});

test("a full-size grid from a file", async (t) => {
  const tab = await open(t, "#crossword"), grid = readFileSync(join(root, "solver/crossword/testdata/15-78a.txt"), "utf8");
  await tab.openFile("Open…", "grid.txt", grid);
  await tab.press("Fill");
  assert.deepEqual(await tab.rows(), rowsFrom(["crossword", "fill", "-"], grid));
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
  await tab.click("#blocks");
  await tab.click(cell(0, 0));
  await tab.click("#blocks");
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
  await tab.fill("#clue", clue);
  await tab.fill("#title", "<i>Мини</i>");
  const ipuz = await tab.download("Save as ipuz");
  assert.deepEqual(rowsFrom(["crossword", "show", "-"], ipuz), rows);
  assert.deepEqual(JSON.parse(ipuz).clues.Across[0], [1, 'A &lt;b&gt;bold&lt;/b&gt; "scheme" &amp; more']);

  await tab.press("New");
  await tab.openFile("Open…", "mini.ipuz", ipuz);
  assert.deepEqual([await tab.rows(), await tab.value("#clue"), await tab.value("#title")], [rows, clue, "<i>Мини</i>"]);

  await tab.press("Print");
  assert.equal((await tab.texts(".sheet li"))[0], clue);
  assert.doesNotMatch(await tab.text(".sheet > svg"), /\p{L}/u);
  assert.equal((await tab.text(".solution svg")).replace(/\P{L}/gu, ""), rows.join("").replaceAll("#", ""));
});

test("the puzzle and its solution print on a page each", chromiumOnly, async (t) => {
  const tab = await open(t, "#crossword");
  await tab.settled();
  const driver = /** @type {{printPage(options: object): Promise<string>}} */ (/** @type {unknown} */ (await tab.driver()));
  assert.equal(atob(await driver.printPage({})).match(/\/Type \/Page\b/g)?.length, 2);
});

test("a listed word that is on show is what is saved and printed", async (t) => {
  const tab = await open(t, "#crossword"), filled = await tab.rows();
  const word = (await tab.texts("#fits .word")).find((listed) => `#${listed.toUpperCase()}` !== filled[0]);
  await tab.click(`#fits input[value=${word}]`);
  await tab.fill("#title", "A title");
  const shown = await tab.rows();
  assert.deepEqual(shown.slice(0, 2), [`#${word?.toUpperCase()}`, "....."]);
  assert.deepEqual(rowsFrom(["crossword", "show", "-"], await tab.download("Save as ipuz")), shown);
  await tab.press("Print");
  assert.equal((await tab.text(".solution svg")).replace(/\P{L}/gu, ""), word?.toUpperCase());
});

test("a file's circles, markup and other fields are saved again", async (t) => {
  const tab = await open(t, "#crossword"), puzzle = [[1, { cell: 2, style: { shapebg: "circle" } }], [3, 0]];
  const file = { kind: ["http://ipuz.org/crossword#1"], copyright: "Mine", title: "<i>T</i>", dimensions: { width: 2, height: 2 }, puzzle, solution: [["A", "T"], ["N", "O"]] };
  await tab.openFile("Open…", "a.ipuz", JSON.stringify({ ...file, clues: { Across: [[1, "old"], [3, "<b>Not</b> yes"]] } }));
  await tab.click(cell(0, 0));
  await tab.fill("#clue", "a < b");
  await tab.reload();
  const { clues, ...saved } = JSON.parse(await tab.download("Save as ipuz"));
  assert.deepEqual([saved, clues.Across], [{ ...saved, ...file }, [[1, "a &lt; b"], [3, "<b>Not</b> yes"]]]);
});

test("a clue keeps its word, and is set aside while the entry has another", async (t) => {
  const tab = await open(t, "#crossword"), [first] = await tab.rows();
  await tab.fill("#clue", "A clue");
  for (let i = 0; i < 3; i++) {
    await tab.press("Fill again");
    assert.deepEqual([(await tab.rows())[0], await tab.text("#clue-mistake")], [first, ""]);
  }
  await tab.press("Clear the letters");
  await tab.click(cell(0, 1));
  await tab.type("w");
  await tab.press("Fill");
  const saved = async () => JSON.parse(await tab.download("Save as ipuz")).clues.Across[0];
  assert.equal(await tab.text("#clue-mistake"), "These clues are set aside, as their words have changed: 1 across.");
  assert.deepEqual([await tab.value("#clue"), await tab.text("#old-clue"), await saved()], ["", `The clue for ${first.slice(1)}: A clue`, [1, ""]]);
  await tab.press("Use it");
  assert.deepEqual([await tab.text("#clue-mistake"), await saved()], ["", [1, "A clue"]]);
});

test("a clue that is typed while the solver loads is kept", async (t) => {
  const host = await newHost(t);
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(undefined)));
  host.intercept = (name) => (name.endsWith(".wasm") ? held : undefined);
  const tab = await newTab(t, host.url, "#crossword");
  await (await eventually(() => tab.find("#clue"))).sendKeys("Early");
  release();
  assert.equal(await tab.value("#clue"), "Early");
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
  assert.deepEqual([await tab.rows(), await tab.value("#clue")], [["CAT", "...", "..."], "Pet"]);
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
