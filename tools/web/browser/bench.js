// Times the page beside the command, in turns, and prints the best of each. "make bench" runs it as its section "web".

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { downloadSize, root, serve } from "./host.js";
import { browserName, launch } from "./launch.js";
import { Tab } from "./tab.js";

const rounds = 5;
const board = "15/15/15/7Q7/7U7/7I7/4W2T7/3GARDEN6/4L10/4T10/4Z10/15/15/15/15", mini = "#..../...../...../...../....#";

/**
 * Each job has two questions of one kind, as the page keeps its last answer. The summary must have the command's number or word.
 * @type {{name: string, addresses: string[], args: string[], input?: string, field: "count" | "rows"}[]}
 */
const jobs = [
  { name: "4x4 board", addresses: ["boggle?board=perslatgsineters", "boggle?board=cats/..../..../...."], args: ["boggle", "solve", "perslatgsineters"], field: "count" },
  { name: "Scrabble position", addresses: [`scrabble?rack=CHOMSE?&board=${board}`, `scrabble?rack=Q&board=${board}`], args: ["scrabble", "moves", `${board} CHOMSE?/`, "--limit", "200"], field: "count" },
  { name: "mini crossword", addresses: [`crossword?seed=0&grid=${mini}`, `crossword?seed=1&grid=${mini}`], args: ["crossword", "fill", "-", "--threads", "1"], input: mini, field: "rows" },
];

/**
 * Runs in the page. It goes to an address, unless that is empty, and returns the time from then or from the page's start until the answer is laid out.
 * @param {string} address
 */
async function timeAnswer(address) {
  const start = address ? performance.now() : 0;
  if (address) await new Promise((resolve) => (addEventListener("popstate", resolve, { once: true }), (location.hash = address)));
  while (document.querySelector("main")?.dataset.busy !== "false") await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const { driver, close } = await launch();
console.log(`\nThe page in ${browserName} ${(await driver.getCapabilities()).getBrowserVersion()}, from loopback: ${downloadSize().toLocaleString("en")} bytes gzipped`);
for (const { name, addresses: [address, other], args, input, field } of jobs) {
  const best = { command: Infinity, first: Infinity, later: Infinity };
  for (let round = 0; round < rounds; round++) {
    // A shell times the command, as Node takes longer to start a process than the command runs.
    const run = spawnSync("bash", ["-c", 'TIMEFORMAT=%3R; time "$0" "$@" --json', join(root, "bin/lexsolve"), ...args], { encoding: "utf8", input });
    const want = JSON.parse(run.stdout)[field];
    best.command = Math.min(best.command, 1000 * Number(run.stderr.trim().split("\n").at(-1)));
    const host = await serve({ gzip: true, script: 'Object.defineProperty(navigator, "serviceWorker", { value: undefined })' }), tab = await Tab.create(driver, host.url);
    await tab.load(`#${address}&lang=en`);
    best.first = Math.min(best.first, await tab.run(timeAnswer, ""));
    await tab.run(timeAnswer, other);
    best.later = Math.min(best.later, await tab.run(timeAnswer, address));
    const shown = field === "rows" ? decodeURIComponent(await tab.hash()) : await tab.text("#summary");
    assert(shown.includes(field === "rows" ? want.join("/") : want.toLocaleString("en")), `${name}: the page and the command disagree`);
    await tab.close();
    host.close();
  }
  console.log(`  ${name.padEnd(28)}  lexsolve ${best.command.toFixed(0)} ms  page ${best.later.toFixed(0)} ms (${(best.later / best.command).toFixed(1)}x)  first visit ${best.first.toFixed(0)} ms`);
}
await close();
