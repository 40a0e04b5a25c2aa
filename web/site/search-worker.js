// Runs one search after another.

import { initSync, Searcher } from "./sparring.js";

/** @type {Searcher} */
let searcher;

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    searcher = new Searcher();
    return;
  }
  /** @param {"progress" | "finished"} type */
  const sender = (type) => (/** @type {string} */ report) =>
    postMessage({ type, id: data.id, report: JSON.parse(report) });
  sender("finished")(searcher.run(JSON.stringify(data.job), { progress: sender("progress") }));
});
