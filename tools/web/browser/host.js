// A static host for the built page, on loopback.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** @type {(folder: string) => Map<string, Buffer>} */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile()).map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

export const built = filesIn(join(root, "dist/web"));

export const codeFolder = `${built.get("index.html")}`.match(/code-\w+/)?.[0] ?? "";

/** Returns the bytes of all the page's files, each gzipped. */
export const downloadSize = () => [...built.values()].reduce((sum, data) => sum + gzipSync(data).length, 0);

/** It leaves out WebAssembly's type, as some hosts do. @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json", ".txt": "text/plain" };

/** A browser keeps its storage by port, so no two hosts may have the same. @type {Set<number>} */
const usedPorts = new Set();

function secureServer() {
  const pem = execFileSync("openssl", ["req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=127.0.0.1",
    "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "-", "-out", "-"], { stdio: "pipe" });
  return https.createServer({ key: pem, cert: pem });
}

/**
 * Serves the page under a folder. A script, if given, runs in the page before the page's own. What it posts is added to faults.
 * @param {{secure?: boolean, gzip?: boolean, script?: string}} options
 */
export async function serve({ secure, gzip, script } = {}) {
  /** Packed beforehand, so that a timed visit does not wait for it. @type {Map<Buffer | string, Buffer>} */
  const packed = new Map(gzip ? [...built.values()].map((data) => [data, gzipSync(data)]) : []);
  const server = secure ? secureServer() : http.createServer();
  let port;
  do {
    if (server.listening) await once(server.close(), "close");
    await once(server.listen(0, "127.0.0.1"), "listening");
    ({ port } = /** @type {import("node:net").AddressInfo} */ (server.address()));
  } while (usedPorts.has(port));
  usedPorts.add(port);

  const host = {
    url: `${secure ? "https" : "http"}://127.0.0.1:${port}/puzzles/`,
    files: new Map(built),
    /** A host that is down drops every connection. */
    isDown: false,
    /** Is awaited before each answer. A number that it returns is sent as the status, in place of the file. @type {(name: string) => Promise<number | void> | number | void} */
    intercept: () => {},
    /** @type {string[]} */
    requests: [],
    /** @type {string[]} */
    faults: [],
    close: () => void server.close().closeAllConnections(),
  };
  server.on("request", async (request, response) => {
    const path = new URL(request.url ?? "", host.url).pathname, asked = path.replace(/^\/puzzles\//, ""), name = asked || "index.html";
    if (request.method === "POST") return void request.on("data", (text) => host.faults.push(`${text}`)).on("end", () => response.end());
    if (host.isDown) return void request.socket.destroy();
    host.requests.push(path);
    if (path === "/puzzles") return void response.writeHead(301, { Location: "/puzzles/" }).end();
    const status = await host.intercept(asked);
    let data = path === "/test.js" ? script : host.files.get(name);
    if (status || !data) return void response.writeHead(status || 404).end("The host has failed.");
    if (script && (name === "index.html" || name === "offline.js")) data = `${data}`.replace("\n<title>", "<script src=/test.js></script>$&").replace("\\n\\u003ctitle", "<script src=/test.js></script>$&");
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream", "Cache-Control": "no-cache", ...(packed.has(data) && { "Content-Encoding": "gzip" }) });
    response.end(packed.get(data) ?? data);
  });
  return host;
}
