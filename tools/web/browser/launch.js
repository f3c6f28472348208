// Starts the browser that BROWSER_ENGINE names, through its WebDriver program on the path.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";

// These two have no types under the names that an import needs.
const load = createRequire(import.meta.url), { DriverService } = load("selenium-webdriver/remote"), { findFreePort } = load("selenium-webdriver/net/portprober");

export const browserName = process.env.BROWSER_ENGINE ?? "chromium";

/** @param {string[]} names */
function program(...names) {
  const path = names.map((name) => spawnSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).stdout.trim()).find(Boolean);
  assert(path, `install ${names.at(-1)}, and put it on the path`);
  return path;
}

/** @type {Record<string, (oneProcess: boolean) => Promise<{driver: import("selenium-webdriver").WebDriver, stopService?: () => Promise<void>}>>} */
const launchers = {
  async chromium(oneProcess) {
    const options = new chrome.Options();
    // The headless shell takes a third less work. Debian's script for it would leave it running, so this names the program itself.
    options.setChromeBinaryPath(program("/usr/lib/chromium/chromium-headless-shell", "chromium")).addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage",
      "--disable-background-networking", "--disable-component-update", "--ignore-certificate-errors");
    if (oneProcess) options.addArguments("--single-process");
    if (process.getuid?.() === 0) options.addArguments("--no-sandbox"); // Chromium does not start as root without it
    return { driver: chrome.Driver.createSession(options, new chrome.ServiceBuilder(program("chromedriver")).build()) };
  },
  async firefox() {
    const options = new firefox.Options().setBinary(program("firefox-esr", "firefox")).addArguments("-headless");
    options.setAcceptInsecureCerts(true);
    return { driver: firefox.Driver.createSession(options, new firefox.ServiceBuilder(program("geckodriver")).build()) };
  },
  /** WebKit has no headless mode, so it needs a display, such as that of xvfb-run. */
  async webkit() {
    const port = await findFreePort(), service = new DriverService(program("WebKitWebDriver"), { loopback: true, port, args: [`--port=${port}`] });
    const driver = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser", acceptInsecureCerts: true }).build();
    return { driver, stopService: () => service.kill() };
  },
};

/** With oneProcess, Chromium starts no process for a tab. That saves a third of the tests' work, but is not how players run it. */
export async function launch({ oneProcess = false } = {}) {
  assert(Object.hasOwn(launchers, browserName), `BROWSER_ENGINE is one of ${Object.keys(launchers).join(", ")}`);
  const { driver, stopService } = await launchers[browserName](oneProcess);
  await driver.manage().setTimeouts({ script: 120_000 });
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
  return { driver, close: () => driver.quit().finally(stopService) };
}
