// The bindings that the site's build generates from crates/wasm.

export function initSync(source: { module: WebAssembly.Module }): void;

export class App {
  handle(input: string, nowMs: number, entropy: Uint8Array): string;
}

export class Searcher {
  run(job: string, listener: { progress(report: string): void }): string;
}

export function bench(): Float64Array;
