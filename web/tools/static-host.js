// A static host as plain as any, for the tests and the measurements: it compresses, and sends no
// header that the site could lean on.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE = fileURLToPath(new URL("../../site", import.meta.url));

const SUB_PATH = "/any/sub-path/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/** Serves `host.folder` on a free loopback port, and notes the compressed size of what it sends. */
export async function staticHost() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", host.url);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = join(host.folder, path);
    const served = pathname.startsWith(SUB_PATH) && extname(path) && existsSync(file);
    if (!served || host.withheld?.test(path)) return void response.writeHead(404).end();
    const body = compressed.get(file) ?? gzipSync(readFileSync(file));
    compressed.set(file, body);
    host.sent.set(path, body.length);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    folder: SITE,
    /** @type {RegExp | null} paths to answer with 404 */
    withheld: null,
    /** @type {Map<string, number>} */
    sent: new Map(),
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
