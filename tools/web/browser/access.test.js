// The page for every player: on a phone, in the dark, with a keyboard alone or with a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { desktop, phone, press, rowsOf, screens, settled, site, text } from "./harness.js";

const { open } = await site(after);

/** @type {(page: import("playwright-core").Page, where: string) => Promise<void>} */
async function check(page, where) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (globalThis)).axe.run();
    return violations.map((v) => `${v.id}: ${v.nodes[0].html} ${v.nodes[0].failureSummary}`);
  });
  assert.deepEqual(faults, [], where);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width, where);
}

const record = encodeURIComponent(readFileSync(new URL("game.gcg", import.meta.url), "utf8"));
const harder = [`scrabble?record=${record}&turn=2`, "scrabble?game=super&rack=A1", "crossword?grid=qqx/.../...", "words?text=qu*z", `words?text=${"w".repeat(80)}`];

for (const [name, options] of Object.entries({
  "a desktop, light, in English": desktop,
  "a phone, dark, in Russian": { ...phone, colorScheme: /** @type {const} */ ("dark"), locale: "ru" },
})) {
  test(`axe-core passes, and nothing is too wide, on ${name}`, async (t) => {
    const page = await open(t, "#boggle?board=cat/s.r/ode", options);
    for (const address of ["boggle?board=cat/ser/ode", ...screens.slice(1), ...harder]) {
      await page.goto(page.url().replace(/#.*/, `#${address}`));
      await settled(page);
      if (address === "scrabble") await page.click("#palette summary");
      await check(page, address);
    }
    await page.click(".settings button");
    await check(page, "the list's dialog");
  });
}

test("the keyboard alone reaches every control, with one stop for a grid or a list", async (t) => {
  const page = await open(t, "#scrabble");
  await page.keyboard.press("Tab");
  const stops = [];
  for (let i = 0; i < 40 && !stops.at(-1)?.includes("licences"); i++) {
    stops.push(await page.evaluate(() => document.activeElement?.closest("[id]")?.id || document.activeElement?.textContent || ""));
    if (stops.at(-1) === "board") {
      for (const key of ["ArrowUp", "ArrowUp", "Home", "Enter", "o", "x"]) await page.keyboard.press(key);
      assert.equal(await page.locator(":focus").getAttribute("aria-label"), "A8, word times 3, typing down");
      await settled(page);
    }
    await page.keyboard.press("Tab");
  }
  assert.deepEqual(stops.slice(6, -1), ["language", "dict", "My list", "common", "board", "palette", "rack", "Play", "Undo", "moves", "has", "distinct", "game", "tiles", "Open a game…", "Clear the board"]);
  assert.equal((await rowsOf(page)).slice(5, 7).map((row) => row[0]).join(""), "OX");
  await press(page, "Undo");
  assert.match(await text(page, "[role=status]#summary"), /legal moves/);
});
