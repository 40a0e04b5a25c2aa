// Builds the static site into `site/`. It needs `npm ci` and a Rust toolchain that can target
// wasm32-unknown-unknown: the one on the PATH, or the one whose folder WASM_RUST names.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { compatibility, isInAll, OLDEST } from "./oldest-browsers.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const WEB = join(ROOT, "web");
const SITE = join(ROOT, "site");
const WORK = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "site");
const TARGET = "wasm32-unknown-unknown";
const FLAVORS = { simd: "+simd128", plain: "-simd128" };
/** Binaryen's names for the features that a module may need, and MDN's. */
const WASM_FEATURES = {
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "sign-ext": "sign-extension-operations",
  multivalue: "multi-value",
};
const WORKERS = ["site/games-worker.js", "site/search-worker.js", "site/store.js"];
const NATIVE_PAGE = fs.readFileSync(join(WEB, "index.html"), "utf8");
const STYLESHEETS = /\s*<link rel="stylesheet" href="(.+?)">/g;
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function cargo(args, env) {
  execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
}

/** @param {string[]} args */
function wasmOpt(...args) {
  const program = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  execFileSync(process.execPath, [program, ...args], { stdio: "inherit" });
}

/**
 * The options with which `wasm-opt` refuses a module that the oldest browsers could not run.
 * @param {string} flavor
 */
function allowedFeatures(flavor) {
  const names = Object.entries(WASM_FEATURES)
    .filter(([, name]) => isInAll(compatibility.webassembly[name]))
    .map(([name]) => name);
  if (flavor === "simd") names.push("simd");
  return ["--mvp-features", ...names.map((name) => `--enable-${name}`)];
}

/**
 * @param {string} flavor
 * @param {string} feature
 * @returns {{ module: Buffer, bindings: Buffer }}
 */
function compile(flavor, feature) {
  const folder = join(WORK, flavor);
  const { WASM_RUST, PATH } = process.env;
  cargo(["build", "--locked", "-p", "sparring-wasm", "--profile", "site", "--target", TARGET], {
    ...(WASM_RUST && { PATH: `${resolve(WASM_RUST, "bin")}${delimiter}${PATH}` }),
    CARGO_TARGET_DIR: WORK,
    RUSTFLAGS: `-C target-feature=${feature},-reference-types`,
  });
  const built = join(WORK, TARGET, "site", "sparring_wasm.wasm");
  const [bare, bound] = ["bare.wasm", "out_bg.wasm"].map((name) => join(folder, name));
  fs.mkdirSync(folder, { recursive: true });
  // The bindings use any feature that the module lists, and reference types can fail in Safari 15.
  wasmOpt(built, "--debuginfo", "--strip-target-features", "-o", bare);
  wasmOpt(bare, "--debuginfo", ...allowedFeatures(flavor), "--emit-target-features", "-o", bare);
  cargo(["run", "-q", "-p", "sparring-bindgen", "--features", "generator", bare, folder, "out"]);
  // Functions of like names are alike, and side by side they compress 5% better.
  wasmOpt(bound, "--reorder-functions-by-name", "-o", bound);
  return { module: fs.readFileSync(bound), bindings: fs.readFileSync(join(folder, "out.js")) };
}

/**
 * A slow phone spends a second on fetching fifty small files, so the page's own become two.
 * @param {import("esbuild").BuildOptions} input
 */
function bundle(input) {
  const { outputFiles } = buildSync({
    ...input,
    bundle: true,
    minify: true,
    format: "esm",
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** Everything that belongs to one version, by its path inside that version's folder. */
function gather() {
  const locales = fs.readdirSync(join(WEB, "locales")).map((name) => `locales/${name}`);
  const copied = ["icon.svg", "js/browser-check.js", ...WORKERS, ...locales.sort()];
  /** @type {Map<string, Buffer>} */
  const files = new Map(copied.map((path) => [path, fs.readFileSync(join(WEB, path))]));
  const imports = [...NATIVE_PAGE.matchAll(STYLESHEETS)].map(([, path]) => `@import "${path}";`);
  const stdin = { contents: imports.join(""), resolveDir: WEB };
  files.set("style.css", bundle({ stdin: { ...stdin, loader: "css" } }));
  files.set("site/main.js", bundle({ entryPoints: [join(WEB, "site/main.js")] }));
  for (const [flavor, feature] of Object.entries(FLAVORS)) {
    const { module, bindings } = compile(flavor, feature);
    if (files.get("site/sparring.js")?.equals(bindings) === false) {
      throw new Error("the two builds need different bindings");
    }
    files.set(`site/${flavor}.wasm`, module).set("site/sparring.js", bindings);
  }
  return files;
}

/**
 * The native front page, pointed at a version's folder.
 * @param {string} version
 */
function frontPage(version) {
  const additions = [
    `<link rel="stylesheet" href="${version}/style.css">`,
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
  ];
  return NATIVE_PAGE.replace(STYLESHEETS, "")
    .replace("js/main.js", "site/main.js")
    .replace(/(href|src)="/g, `$1="${version}/`)
    .replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n    <title>`,
    )
    .replace("</head>", `  ${additions.join("\n    ")}\n  </head>`);
}

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
function write(path, content) {
  fs.mkdirSync(join(SITE, path, ".."), { recursive: true });
  fs.writeFileSync(join(SITE, path), content);
}

const files = gather();
const hash = createHash("sha256").update(frontPage(""));
for (const [path, content] of files) hash.update(path).update(content);
const version = `v-${hash.digest("hex").slice(0, 12)}`;
const page = frontPage(version);
const fixed = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
const release = {
  version,
  page,
  files: [...files.keys()].map((path) => `${version}/${path}`).concat(fixed),
};
const atRoot = (/** @type {string} */ name) => fs.readFileSync(join(WEB, "site/root", name));

fs.rmSync(SITE, { recursive: true, force: true });
for (const [path, content] of files) write(`${version}/${path}`, content);
for (const name of fixed) write(name, atRoot(name));
write("index.html", page);
write(
  "service-worker.js",
  String(atRoot("service-worker.js")).replace('JSON.parse("{RELEASE}")', () =>
    JSON.stringify(release),
  ),
);
console.log(`Built ${version} in ${SITE}`);
