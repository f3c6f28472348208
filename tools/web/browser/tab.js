// A browser's tab, as a player uses it. Each look at the page first waits for the page to have its answer.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Key } from "selenium-webdriver";

/** @import { WebDriver, WebElement } from "selenium-webdriver" */

/**
 * Repeats a check until it passes. After a minute, its failure is the test's.
 * @type {<T>(check: () => Promise<T> | T) => Promise<T>}
 */
export async function eventually(check) {
  for (const end = Date.now() + 60_000; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const temp = mkdtempSync(join(tmpdir(), "lexbake"));
process.once("exit", () => rmSync(temp, { recursive: true }));

/** Writes a file, and returns its path. @type {(name: string, data: string | Buffer) => string} */
export function tempFile(name, data) {
  const path = join(mkdtempSync(join(temp, "file")), name);
  writeFileSync(path, data);
  return path;
}

/** The tab that the driver's commands go to. */
let activeHandle = "";

export class Tab {
  #driver;
  #handle;

  /** @param {WebDriver} driver @param {string} handle @param {string} site the page's address */
  constructor(driver, handle, site) {
    this.#driver = driver;
    this.#handle = handle;
    this.site = site;
  }

  /** @type {(driver: WebDriver, site: string) => Promise<Tab>} */
  static async create(driver, site) {
    await driver.switchTo().window(activeHandle || (await driver.getWindowHandle()));
    await driver.switchTo().newWindow("tab");
    return new Tab(driver, (activeHandle = await driver.getWindowHandle()), site);
  }

  async driver() {
    if (activeHandle !== this.#handle) await this.#driver.switchTo().window((activeHandle = this.#handle));
    return this.#driver;
  }

  async close() {
    if (!this.#handle) return;
    await (await this.driver()).close();
    this.#handle = "";
    await this.#driver.switchTo().window((activeHandle = (await this.#driver.getAllWindowHandles())[0]));
  }

  /**
   * Runs a function in the page, without waiting for the page's answer.
   * @type {<Args extends (string | number | boolean | undefined)[], T>(script: (...args: Args) => T | Promise<T>, ...args: Args) => Promise<T>}
   */
  async run(script, ...args) {
    return (await this.driver()).executeScript(`return (${script})(...arguments)`, ...args);
  }

  /** Runs a function in the page, once that has its answer. @type {Tab["run"]} */
  async look(script, ...args) {
    return (await this.driver()).executeScript(`return (async () => {
      while (document.querySelector("main")?.dataset.busy !== "false") await new Promise((resolve) => setTimeout(resolve, 5));
      return (${script})(...arguments);
    })()`, ...args);
  }

  settled = () => this.look(() => {});

  /** Loads the page anew, and does not wait for its answer. @param {string} address */
  async load(address) {
    const driver = await this.driver();
    await driver.get("about:blank");
    await driver.get(new URL(address, this.site).href);
  }

  /** Follows a link in the open page. @param {string} hash */
  follow = (hash) => this.look((to) => new Promise((resolve) => {
    addEventListener("popstate", () => resolve(true), { once: true });
    location.hash = to;
  }), hash);

  back = () => this.look(() => new Promise((resolve) => {
    addEventListener("popstate", () => resolve(true), { once: true });
    history.back();
  }));

  reload = async () => (await this.settled(), (await this.driver()).navigate().refresh());
  hash = () => this.look(() => location.hash);

  /** @param {string} selector */
  texts = (selector) => this.look((all) => [...document.querySelectorAll(all)].map((element) => element.textContent), selector);
  /** @param {string} selector */
  text = async (selector) => (await this.texts(selector)).join("");
  /** @param {string} selector */
  value = (selector) => this.look((one) => /** @type {HTMLInputElement} */ (document.querySelector(one)).value, selector);
  /** @type {(selector: string, name: string) => Promise<string | null | undefined>} */
  attribute = (selector, name) => this.look((one, attribute) => document.querySelector(one)?.getAttribute(attribute), selector, name);

  /** Returns a grid's rows as they are shown, with . for an empty cell and # for a block. */
  rows = () => this.look(() => [...document.querySelectorAll(".grid [role=row]")].map((row) => [...row.children].map((cell) =>
    cell.matches(".block") ? "#" : cell.matches(".scrabble-board :not(.tile)") ? "." : cell.firstElementChild?.textContent || ".").join("")));

  /** @param {string} selector */
  find = async (selector) => (await this.driver()).findElement(By.css(selector));
  /** @param {string} selector */
  click = async (selector) => clickOn(await this.look((one) => document.querySelector(one), selector), selector);
  /** @param {string} selector */
  focus = (selector) => this.look((one) => /** @type {HTMLElement} */ (document.querySelector(one)).focus(), selector);

  /** Clicks the first button or link that can be reached and whose name starts with a text. @param {string} name */
  press = async (name) => (await this.settled(), this.pressNow(name));

  /** Does not wait for the page's answer. @param {string} name */
  async pressNow(name) {
    await clickOn(await this.run((wanted) => {
      const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a")].filter((element) => element.checkVisibility());
      return all.find((element) => element.textContent === wanted) ?? all.find((element) => (element.ariaLabel ?? element.textContent).startsWith(wanted));
    }, name), name);
  }

  /** Presses keys, one after another. @param {string[]} keys */
  type = async (...keys) => (await this.driver()).actions().sendKeys(...keys).perform();
  /** @param {string} key */
  control = async (key) => (await this.driver()).actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

  /** Replaces a field's text at once. @type {(selector: string, text: string) => Promise<void>} */
  fill = (selector, text) => this.look((one, value) => {
    const field = /** @type {HTMLInputElement} */ (document.querySelector(one));
    field.focus();
    field.value = value;
    field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  }, selector, text);

  /** @type {(selector: string, value: string) => Promise<void>} */
  select = (selector, value) => this.look((one, option) => {
    const field = /** @type {HTMLSelectElement} */ (document.querySelector(one));
    field.value = option;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }, selector, value);

  /** Pastes a text where the focus is. @param {string} text */
  paste = (text) => this.look((pasted) => {
    document.activeElement?.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData: { getData: () => pasted } }));
  }, text);

  /** Presses a button, and gives its file chooser a file. @type {(button: string, name: string, data: string | Buffer) => Promise<void>} */
  async openFile(button, name, data) {
    await this.settled();
    await this.giveFile(button, name, data);
    await this.settled();
  }

  /** Does not wait for the page's answer. @type {Tab["openFile"]} */
  async giveFile(button, name, data) {
    // A driver can give a file only to an input that is in the document.
    await this.run(() => {
      HTMLInputElement.prototype.click = function () {
        this.addEventListener("change", () => this.remove(), { once: true });
        (document.querySelector("dialog[open]") ?? document.body).append(this);
      };
    });
    await this.pressNow(button);
    await (await this.find("input[type=file]")).sendKeys(tempFile(name, data));
    await this.run(async () => {
      while (document.querySelector("input[type=file]")) await new Promise((resolve) => setTimeout(resolve, 5));
    });
  }

  /** Presses a button, and returns the text of the file that it saves. @param {string} button */
  async download(button) {
    await this.look(() => {
      URL.createObjectURL = (file) => (Object.assign(window, { saved: file }), "");
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.press(button);
    return this.look(() => /** @type {Window & {saved?: Blob}} */ (window).saved?.text() ?? "");
  }
}

/** The driver gives an element of the page as a WebElement. @type {(element: Element | null | undefined, name: string) => Promise<void>} */
function clickOn(element, name) {
  if (!element) throw new Error(`the page has no ${name}`);
  return /** @type {WebElement} */ (/** @type {unknown} */ (element)).click();
}

/** Returns the selector of a grid's cell. @type {(row: number, col: number) => string} */
export const cell = (row, col) => `.grid [role=row]:nth-child(${row + 1}) > :nth-child(${col + 1}) input`;
