// Gives each test a new visitor in one browser. Run "make test-web", which builds what this needs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { root, serve } from "./host.js";
import { browserName, launch } from "./launch.js";
import { Tab } from "./tab.js";

/** @import { TestContext } from "node:test" */

export const screens = ["boggle", "scrabble", "crossword", "rectangles", "words", "magic"];

const { driver, close } = await launch({ oneProcess: true });
after(close);

/** Options for a test that needs what only Chromium's driver can do. */
export const chromiumOnly = { skip: browserName !== "chromium" && "only Chromium's driver can do this" };

/** Options for a test that needs caches to outlast a page. */
export const needsCaches = { skip: browserName === "webkit" && "WebKit's driver opens only private windows, whose caches may empty when the page goes" };

/** Sends a command of Chromium's DevTools protocol. @type {(tab: Tab, command: string, parameters: object) => Promise<void>} */
export const devTools = async (tab, command, parameters) => /** @type {import("selenium-webdriver/chrome.js").Driver} */ (await tab.driver()).sendDevToolsCommand(command, parameters);

/** Makes a tab a phone's in Chromium. Other drivers cannot, and leave it as it is. @param {Tab} tab */
export async function asPhone(tab) {
  if (!chromiumOnly.skip) await devTools(tab, "Emulation.setDeviceMetricsOverride", { width: 360, height: 740, deviceScaleFactor: 1, mobile: true });
}

/** @typedef {{locale?: string, offline?: boolean, blocksStorage?: boolean}} Visitor */

/** Runs in the page before its own scripts. @param {Visitor} visitor */
function prepare({ locale = "en-US", offline, blocksStorage }) {
  /** @param {string} text */
  const report = (text) => navigator.sendBeacon("/fault", text);
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => blockedURI.startsWith("http") && report(`a call to ${blockedURI}`));
  Object.defineProperty(navigator, "language", { value: locale });
  if (!offline) Object.defineProperty(navigator, "serviceWorker", { value: undefined }); // it would take each test a second
  for (const name of blocksStorage ? ["localStorage", "sessionStorage", "indexedDB", "caches"] : []) {
    Object.defineProperty(window, name, { get: () => { throw new DOMException("blocked", "SecurityError"); } });
  }
  // Drivers differ in what they do with the browser's own dialogs.
  window.confirm = () => true;
  window.print = () => void dispatchEvent(new Event("beforeprint"));
  addEventListener("beforeunload", (event) => event.isTrusted && event.stopImmediatePropagation());
}

/**
 * Starts a host that the browser has never seen. The test fails if the page throws an error or calls another host.
 * @type {(t: TestContext, options?: Visitor & {secure?: boolean}) => ReturnType<typeof serve>}
 */
export async function newHost(t, { secure, ...visitor } = {}) {
  const host = await serve({ secure, script: `(${prepare})(${JSON.stringify(visitor)})` });
  t.after(() => {
    host.close();
    assert.deepEqual(host.faults, []);
  });
  return host;
}

/**
 * Opens an address of a site in a new tab, and does not wait for the page's answer.
 * @type {(t: TestContext, site: string, address?: string) => Promise<Tab>}
 */
export async function newTab(t, site, address = "") {
  const tab = await Tab.create(driver, site);
  t.after(() => tab.close());
  await driver.get(site + address);
  return tab;
}

/**
 * Opens an address as a new visitor.
 * @type {(t: TestContext, address: string, visitor?: Visitor) => Promise<Tab>}
 */
export const open = async (t, address, visitor) => newTab(t, (await newHost(t, visitor)).url, address);

/**
 * Returns the command's JSON answer.
 * @type {(args: string[], input?: string) => string}
 */
export function lexsolve(args, input) {
  const run = spawnSync(join(root, "bin/lexsolve"), [...args, "--json"], { encoding: "utf8", input, maxBuffer: 1 << 28 });
  assert(run.status === 0 || run.status === 1, `lexsolve ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}
