// Runs the tests in one process, so that the browser starts once. Arguments such as "work" choose files.

import { readdirSync } from "node:fs";

const chosen = process.argv.slice(2).map((name) => `${name}.test.js`);
const all = readdirSync(new URL(".", import.meta.url)).filter((name) => name.endsWith(".test.js"));

// The browser is closed when no test is waiting, so the files load together.
await Promise.all((chosen.length > 0 ? chosen : all).map((name) => import(`./${name}`)));
