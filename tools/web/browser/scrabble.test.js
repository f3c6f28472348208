import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { asPhone, chromiumOnly, lexsolve, open } from "./harness.js";
import { cell, eventually } from "./tab.js";

/** @import { Move } from "../page/answers.js" */
const record = readFileSync(new URL("game.gcg", import.meta.url), "utf8");

/** @type {(tab: import("./tab.js").Tab, board: string[], ...flags: string[]) => Promise<Move[]>} */
async function sameAsCommand(tab, board, ...flags) {
  /** @type {{count: number, moves: Move[]}} */
  const want = JSON.parse(lexsolve(["scrabble", "moves", await tab.value("#rack"), "--board", "-", "--limit", "200", ...flags], board.join("\n")));
  const lines = (await tab.texts("#moves .move")).map((line) => line.replace(/ leaves \S+| points?$/g, "").replace(/ +/g, " "));
  assert.deepEqual(lines, want.moves.map((m) => `${m.at} ${m.tiles} ${m.score}`));
  assert.equal((await tab.text("#summary")).split(" ")[0], want.count.toLocaleString("en"));
  return want.moves;
}

/**
 * Returns the tiles on the board, without the move that is on show.
 * @param {import("./tab.js").Tab} tab
 */
async function boardOf(tab) {
  await tab.click(cell(0, 0));
  const rows = await tab.rows();
  await tab.click("#rack");
  return rows;
}

test("a move is shown, played and undone", async (t) => {
  const tab = await open(t, "#scrabble"), before = await boardOf(tab);
  const move = (await sameAsCommand(tab, before, "--distinct")).find((m) => m.placed.length === 4 && m.placed.some((p) => p.blank));
  assert(move);
  await tab.click(`#moves input[value="${move.at} ${move.tiles}"]`);
  const after = JSON.parse(lexsolve(["scrabble", "play", move.at, move.tiles ?? "", "--board", "-"], before.join("\n"))).board;
  assert.deepEqual(await tab.rows(), after);
  assert.equal((await tab.texts(".cell.new")).length, 4);

  await tab.type(Key.RETURN);
  assert.deepEqual(await boardOf(tab), after);
  const laid = move.placed.map((p) => (p.blank ? "?" : p.letter.toUpperCase()));
  assert.deepEqual([...await tab.value("#rack"), ...laid].sort(), [..."CHOMSE?"].sort());
  await tab.reload();
  await tab.press("Undo");
  assert.deepEqual([await boardOf(tab), await tab.value("#rack")], [before, "CHOMSE?"]);
});

test("typing tiles and a blank, in each game", async (t) => {
  const tab = await open(t, "#scrabble?rack=");
  for (const [game, first, second, rack] of [["scrabble", "hel", "lo", "ST?"], ["wwf", "hel", "lo", "retains"], ["super", "hel", "lo", "q u i z"], ["erudit", "сло", "во", "крот?"]]) {
    await tab.select("#game", game);
    await tab.press("Clear the board");
    const middle = (await tab.rows()).length >> 1;
    await tab.click(cell(middle, middle));
    await tab.type(`${first}?${second}`);
    await tab.fill("#rack", rack);
    const board = await boardOf(tab);
    assert.equal(board[middle].replaceAll(".", ""), first.slice(0, 2).toUpperCase() + first[2] + second.toUpperCase());
    await sameAsCommand(tab, board, "--game", game);
  }
});

test("tapping tiles on a phone, with one of two letters", async (t) => {
  const tab = await open(t, "#scrabble?rack=AS&tiles=es");
  await asPhone(tab);
  await tab.click("#palette summary");
  await tab.click(cell(7, 7));
  assert.equal(await tab.attribute(cell(7, 7), "inputmode"), "none");
  for (const name of ["Across or down", "CH", "A", "X", "Erase", "T", "Blank"]) await tab.press(name);
  assert.match(decodeURIComponent(await tab.hash()), /\/7\[CH\]7\/7A7\/7t7\//);
  assert.deepEqual((await tab.rows()).map((row) => row.replaceAll(".", "")).filter(Boolean), ["CH", "A", "t"]);
});

test("the filter keeps the words that have a text", async (t) => {
  const tab = await open(t, "#scrabble?rack=BEJOUX?&has=OX");
  /** @type {Move[]} */
  const all = JSON.parse(lexsolve(["scrabble", "moves", "BEJOUX?", "--limit", "0"])).moves;
  assert.deepEqual(await tab.texts("#moves .word"), all.filter((m) => m.word.includes("ox")).slice(0, 200).map((m) => m.tiles));
});

test("stepping through a record", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.openFile("Open a game…", "game.gcg", Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  /** @type {{plays: (Move & {line: number, rack: string, best: Move, missed: number, withdrawn?: boolean})[], others: {line: number}[]}} */
  const want = JSON.parse(lexsolve(["scrabble", "replay", "-"], record));
  for (const line of [...want.plays, ...want.others].map((event) => event.line).sort((a, b) => a - b)) {
    const play = want.plays.find((p) => p.line === line), story = await tab.text("#story");
    if (play) {
      assert(story.includes(`${play.at} ${play.tiles}, ${play.score} points.`), story);
      if (play.withdrawn) assert(story.includes(`so it scores nothing. ${play.best.at} ${play.best.tiles} would have scored ${play.best.score}.`) && !story.includes("more"), story);
      else assert(story.includes(play.missed ? `${play.best.at} ${play.best.tiles} scores ${play.missed} more.` : "No move scores more."), story);
      assert.deepEqual([await tab.value("#rack"), await tab.value("#moves :checked")], [play.rack, `${play.at} ${play.tiles}`]);
    }
    await tab.press("Next turn");
  }
  await tab.reload();
  assert.equal((await tab.rows()).map((row) => row[4]).join(""), "......WALTZ....");
  await tab.press("Previous turn");
  await tab.press("Play");
  assert.match(await tab.text("#story"), /You have left the record/);
});

test("a record's wrong scores and totals are named, and so is its lexicon", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.openFile("Open a game…", "a.gcg", record.replace("+14 14", "+24 24").replace("+0 14", "+0 24"));
  assert.deepEqual([(await tab.texts("#turn option")).length, await tab.text("#record-faults, #position-note")], [7, ""]);
  await tab.openFile("Open a game…", "b.gcg", "#lexicon CSW21\n>a: CAT 8H CAT +10 10\n>b: S 8H ...S +6 8\n>a: S 8G S.... +9 19\n");
  assert.equal(await tab.text("#record-faults"), "Turns with a wrong score or total in the record: 2, 3.");
  await tab.press("Next turn");
  assert.match(await tab.text("#story"), /The record's total is 8, but its scores add up to 6/);
  await tab.reload();
  assert.match(await tab.text("#position-note"), /^The lexicon “CSW21” is not built in/);
  await tab.press("My list");
  await tab.openFile("Open a file…", "csw.txt", "cat\ncats\n");
  await eventually(async () => assert.equal(await tab.text("#position-note"), ""));
});

test("a position's bonus is used, and goes with its link", async (t) => {
  const tab = await open(t, "#scrabble?rack=A"), cgp = `${"15/".repeat(14)}15 RETAINS/ 0/0 0 bb 35; lex NWL23;`;
  await tab.openFile("Open a game…", "a.cgp", cgp);
  const friend = await open(t, await tab.hash());
  assert.match(await friend.text("#position-note"), /^This position gives 35 points for laying a full rack. The lexicon “NWL23”/);
  const [withBonus] = await sameAsCommand(friend, [cgp]);
  await tab.press("New");
  await tab.fill("#rack", "RETAINS");
  const [usual] = await sameAsCommand(tab, await boardOf(tab));
  assert.deepEqual([usual.score - withBonus.score, await tab.text("#position-note")], [15, ""]);
});

test("another game loses neither a record nor a position", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.openFile("Open a game…", "game.gcg", record);
  await tab.press("Next turn");
  const story = await tab.text("#story");
  for (const game of ["wwf", "super", "erudit"]) {
    await tab.select("#game", game);
    await tab.select("#game", "scrabble");
    assert.equal(await tab.text("#story"), story, game);
  }
  await tab.press("Close");
  const position = await boardOf(tab);
  await tab.select("#game", "super");
  assert.equal((await tab.rows()).length, 21);
  await tab.press("Go back to it");
  assert.deepEqual(await boardOf(tab), position);
  await tab.press("My work");
  await tab.press("first – second");
  assert.equal(await tab.text("#story"), story);
});

test("positions from files, and mistakes beside their fields", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.openFile("Open a game…", "a.cgp", `${"21/".repeat(10)}8germs8${"/21".repeat(10)} ADIT?UZ/ 0/18 0\n`);
  assert.deepEqual([await tab.value("#game"), await tab.value("#rack"), (await boardOf(tab))[10]], ["super", "ADIT?UZ", "........germs........"]);
  await tab.openFile("Open a game…", "a.gcg", ">a: CAT 8H CAT +10 10\n>b: DOG 1A DOG +15 15\n");
  assert.match(await tab.text("#file-mistake"), /Line 1: the first move must cover K11/);
  assert.equal((await boardOf(tab))[10], "........germs........");
  await tab.follow("#scrabble?rack=AB1");
  assert.match(await tab.text("#rack-mistake"), /The rack has '1'/);
  await tab.click(cell(7, 7));
  await tab.type("5");
  assert.equal(await tab.text("#board-mistake"), "“5” is not a letter.");
});

test("editing the board changes the tile that was meant", async (t) => {
  const tab = await open(t, "#scrabble?rack=A&board=15/15/15/15/15/15/15/7CaT5/15/15/15/15/15/15/15&dict=en"), middle = async () => (await tab.rows())[7];
  await tab.click("#palette summary");
  await tab.click(cell(7, 6));
  await tab.type("s");
  await tab.press("Blank");
  assert.equal(await middle(), "......sCaT.....");
  await tab.press("Erase");
  assert.equal(await middle(), ".......CaT.....");
  await tab.type("scatterers");
  assert.deepEqual([await middle(), await tab.text("#board-mistake")], ["......SCaTTERER", "The line ends here, so “S” was not typed."]);
});

test("a double click plays one move", async (t) => {
  const tab = await open(t, "#scrabble?rack=ABEHOXZ&has=x&dict=en"), driver = await tab.driver();
  for (const target of ["#moves input", ".beside .primary"]) {
    await tab.settled();
    const [move] = await tab.texts("#moves .word");
    await driver.actions().move({ origin: await tab.find(target) }).click().pause(150).click().perform();
    assert.equal((await boardOf(tab)).join("").replaceAll(".", ""), move, target);
    await tab.press("Undo");
  }
});

test("equity, the unseen tiles and an endgame", async (t) => {
  const tab = await open(t, "#scrabble?rack=VVUUWI?&rank=equity&dict=en");
  assert.match((await tab.texts("#moves .move"))[0], /exchange IUUVVW leaves \? 0 points, equity 2\d\.\d/);
  assert.match(await tab.text("#unseen"), /^AAAAAAAAA BB .* UU W X YY Z \?$/);
  await tab.select("#tiles", "fr");
  assert.match(await tab.text("#rack-mistake"), /No leaves are built in/);

  const [cgp] = readFileSync(new URL("../../../solver/scrabble/testdata/endgames.tsv", import.meta.url), "utf8").split("\n")[4].split("\t");
  await tab.select("#tiles", "");
  await tab.openFile("Open a game…", "a.cgp", cgp);
  await tab.press("Solve the endgame");
  /** @type {import("../page/answers.js").Ending} */
  const want = JSON.parse(lexsolve(["scrabble", "endgame"], cgp));
  assert.match(await tab.text("#ending"), new RegExp(`best play of both: \\+?${want.value}\\.`));
  assert.deepEqual((await tab.texts("#line li")).map((line) => Number(line.split(" ").at(-1))), want.moves.map((move) => move.score));
});

test("a game's course shows its costly turns, and a bad line is named by its number", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.openFile("Open a game…", "game.gcg", record);
  const [worst] = await tab.texts("#course button");
  await tab.press(worst);
  assert.match(await tab.text("#story"), new RegExp(`By equity, .* is ${worst.split("−")[1]} better`));
  assert((await tab.texts("#course circle")).length > 1);
  await tab.openFile("Open a game…", "a.gcg", "#player1 a A\n#note Hello\n>a: CAT 8H CAT +10 10\n\n>b: DOG 1A DOG +15 15\n");
  assert.match(await tab.text("#file-mistake"), /^Line 5:/);
});

test("a phone shows the board, the rack and the best moves together", chromiumOnly, async (t) => {
  const tab = await open(t, "#scrabble");
  await asPhone(tab);
  assert(await tab.look(() => {
    const [board, rack, move] = [".scrabble-board", "#rack", "#moves label:nth-child(3)"].map((part) => /** @type {Element} */ (document.querySelector(part)).getBoundingClientRect());
    return board.bottom <= rack.top && rack.bottom <= move.top && move.bottom - board.top <= Math.min(innerHeight, 640);
  }));
});
