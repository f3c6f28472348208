// Serves the built page on loopback, and opens it in Chromium. Run "make test-web", which builds what this needs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const built = join(root, "dist/web");
export const screens = ["boggle", "scrabble", "crossword", "rectangles", "words", "magic"];

/** Returns the bytes of all the page's files, each gzipped. */
export function downloadSize() {
  const files = readdirSync(built, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
}

/** @type {BrowserContextOptions} */
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** @type {BrowserContextOptions} */
export const desktop = { viewport: { width: 1280, height: 800 } };

/** It leaves out WebAssembly's type, as some hosts do. @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json", ".txt": "text/plain" };

/** Serves the page under a folder, compressed, as a static host does. A file in changed is served in place of the built one. */
export async function serve() {
  /** @type {Map<string, string>} */
  const changed = new Map();
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const name = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/^\/puzzles\//, "") || "index.html", text = changed.get(name);
    try {
      if (!packed.has(name)) packed.set(name, gzipSync(readFileSync(join(built, name))));
      response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream", "Content-Encoding": "gzip" });
      response.end(text === undefined ? packed.get(name) : gzipSync(text));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/puzzles/`, changed, requests, close: () => server.close().closeAllConnections() };
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout.trim();
  assert(executablePath, "install chromium, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Waits until the page has its answer.
 * @param {Page} page
 */
export async function settled(page) {
  await page.waitForTimeout(20); // Back reaches the page a moment later
  await page.waitForSelector("main[data-busy=false]", { state: "attached", timeout: 60_000 });
}

/**
 * Starts a server and a browser for the tests of a file.
 * @param {(cleanUp: () => Promise<void>) => void} after
 */
export async function site(after) {
  const server = await serve(), browser = await launch();
  after(async () => {
    await browser.close();
    server.close();
  });
  /**
   * Opens an address as a new visitor. The test fails if the page logs an error or calls another host.
   * @type {(t: import("node:test").TestContext, address: string, options?: BrowserContextOptions & {url?: string}) => Promise<Page>}
   */
  async function open(t, address, { url = server.url, ...options } = {}) {
    const context = await browser.newContext({ ...desktop, locale: "en-US", serviceWorkers: "block", ...options });
    /** @type {string[]} */
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => faults.push(error.error().stack ?? ""));
    context.on("console", (message) => message.type() === "error" && !message.text().includes("net::ERR") && faults.push(message.text()));
    context.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(new URL(url).origin) || faults.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(url + address);
    await settled(page);
    return page;
  }
  return { open, server };
}

/**
 * Returns the command's JSON answer.
 * @type {(args: string[], input?: string) => string}
 */
export function lexsolve(args, input) {
  const run = spawnSync(join(root, "bin/lexsolve"), [...args, "--json"], { encoding: "utf8", input, maxBuffer: 1 << 28 });
  assert(run.status === 0 || run.status === 1, `lexsolve ${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
export const texts = async (page, selector) => (await settled(page), page.locator(selector).allTextContents());

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await texts(page, selector)).join("");

/**
 * Returns a grid's rows as they are shown, with . for an empty cell and # for a block.
 * @param {Page} page
 */
export async function rowsOf(page) {
  await settled(page);
  return page.locator(".grid [role=row]").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) =>
    cell.matches(".block") ? "#" : cell.matches(".scrabble-board :not(.tile)") ? "." : cell.firstElementChild?.textContent || ".").join("")));
}

/** @type {(page: Page, row: number, col: number) => import("playwright-core").Locator} */
export const cell = (page, row, col) => page.locator(".grid [role=row]").nth(row).locator("input").nth(col);

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = async (page, name) => {
  await settled(page);
  await page.getByRole("button", { name, exact: true }).click();
};

/** @type {(page: Page, button: string, name: string, data: string | Buffer) => Promise<void>} */
export async function openFile(page, button, name, data) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });
  await page.waitForTimeout(100);
  await settled(page);
}
