// The page for every player: on a phone, in the dark, with a keyboard alone or with a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { Key } from "selenium-webdriver";
import { asPhone, chromiumOnly, devTools, open, screens } from "./harness.js";
import { eventually } from "./tab.js";

/** @type {(tab: import("./tab.js").Tab, where: string) => Promise<void>} */
async function check(tab, where) {
  await tab.settled();
  const faults = await tab.run(async () => {
    const { violations } = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (globalThis)).axe.run({ resultTypes: ["violations"] });
    return violations.map((v) => `${v.id}: ${v.nodes[0].html} ${v.nodes[0].failureSummary}`);
  });
  assert.deepEqual(faults, [], where);
  assert(await tab.run(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth), `${where} is too wide`);
}

const record = encodeURIComponent(readFileSync(new URL("game.gcg", import.meta.url), "utf8"));
const harder = [`scrabble?record=${record}&turn=2`, "scrabble?game=super&rack=A1", "crossword?grid=qqx/.../...", "words?text=qu*z", `words?text=${"w".repeat(80)}`];

// axe-core finds the same in every browser, so one runs it.
for (const [name, isPhone] of Object.entries({ "a desktop, light, in English": false, "a phone, dark, in Russian": true })) {
  test(`axe-core passes, and nothing is too wide, on ${name}`, chromiumOnly, async (t) => {
    const tab = await open(t, "", { locale: isPhone ? "ru" : "en" });
    if (isPhone) await asPhone(tab);
    await devTools(tab, "Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: isPhone ? "dark" : "light" }] });
    await (await tab.driver()).executeScript(axe.source);
    for (const address of ["boggle?board=cat/ser/ode", ...screens.slice(1), ...harder]) {
      await tab.follow(`#${address}`);
      if (address === "scrabble") await tab.click("#palette summary");
      await check(tab, address);
    }
    await tab.click(".tools button:last-child");
    await check(tab, "the list of documents");
    await tab.type(Key.ESCAPE);
    await tab.click(".settings button");
    await tab.openFile(await tab.text("dialog[open] .primary"), "counts.txt", "apple 900\npear 80\n");
    await eventually(() => tab.find("#list-question button"));
    await check(tab, "the word list's dialog");
  });
}

test("the keyboard alone reaches every control, with one stop for a grid or a list", async (t) => {
  const tab = await open(t, "#scrabble");
  await tab.focus("nav a");
  const stops = [];
  for (let i = 0; i < 40 && !stops.at(-1)?.includes("licences"); i++) {
    stops.push(await tab.look(() => document.activeElement?.closest("[id]")?.id || document.activeElement?.textContent || ""));
    if (stops.at(-1) === "board") {
      await tab.type(Key.ARROW_UP, Key.ARROW_UP, Key.HOME, Key.RETURN, "ox");
      assert.equal(await tab.attribute(":focus", "aria-label"), "A8, word times 3, typing down");
    }
    if (!stops.at(-1)?.includes("licences")) await tab.type(Key.TAB);
  }
  assert.deepEqual(stops.slice(6, -1), ["language", "Undo", "Redo", "New", "My work", "dict", "My list", "common", "rude",
    "board", "palette", "rack", "Play", "moves", "rank", "has", "distinct", "game", "tiles", "Open a game…", "Clear the board"]);
  assert.equal((await tab.rows()).slice(5, 7).map((row) => row[0]).join(""), "OX");
  await tab.press("Undo");
  assert.match(await tab.text("[role=status]#summary"), /legal moves/);
});
