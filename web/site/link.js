// What the server is to the native page. One worker holds the games and never searches, so it
// always answers at once. Another searches, and is interrupted by being replaced.

import { compiled } from "./module.js";

/** @import { Effect, Input } from "../js/messages.js" */

/** @param {string} script */
function spawn(script) {
  return new Worker(new URL(script, import.meta.url), { type: "module" });
}

/** @type {import("../js/session.js").Link} */
export function link({ onopen, onmessage, onclose }) {
  const games = spawn("games-worker.js");
  const tell = (/** @type {Input} */ input) => games.postMessage(input);
  /** @type {Searches | null} */
  let searches = null;
  let open = true;

  const close = () => {
    games.terminate();
    searches?.end();
    if (open) onclose(globalThis.WebAssembly ? "worker" : "wasm");
    open = false;
  };
  games.onerror = close;
  games.onmessage = (/** @type {MessageEvent<Effect>} */ { data: effect }) => {
    if (effect.type === "send") onmessage(effect.message);
    if (effect.type === "start") searches?.start(effect.id, effect.job);
    if (effect.type === "cancel") searches?.cancel(effect.id);
  };
  compiled().then((module) => {
    if (!open) return;
    searches = new Searches(module, tell);
    games.postMessage(module);
    onopen();
  }, close);
  return (command) => tell({ type: "command", command });
}

class Searches {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {number | null} */
  #running = null;
  #module;
  #tell;

  /**
   * @param {WebAssembly.Module} module
   * @param {(input: Input) => void} tell
   */
  constructor(module, tell) {
    this.#module = module;
    this.#tell = tell;
  }

  /**
   * @param {number} id
   * @param {unknown} job
   */
  start(id, job) {
    if (this.#running !== null) this.end();
    this.#running = id;
    this.#worker ??= this.#hire();
    this.#worker.postMessage({ id, job });
  }

  /** @param {number} id */
  cancel(id) {
    if (id === this.#running) this.end();
  }

  end() {
    this.#worker?.terminate();
    this.#worker = this.#running = null;
  }

  #hire() {
    const worker = spawn("search-worker.js");
    worker.postMessage(this.#module);
    worker.onmessage = (/** @type {MessageEvent<Input>} */ { data: input }) => {
      if (input.type === "finished" && input.id === this.#running) this.#running = null;
      this.#tell(input);
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      if (this.#running !== null) this.#tell({ type: "failed", id: this.#running });
      this.end();
    };
    return worker;
  }
}
