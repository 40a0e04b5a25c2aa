// Runs `play`, with its store and its timer. Every other effect goes to the page.

import { App, initSync } from "./sparring.js";
import { answer } from "./store.js";

/** @import { Effect, Input } from "../js/messages.js" */

/** Threads would need shared memory, and a phone may end a page that takes more. */
const CAPACITY = { threads: 1, memory_mb: 256 };

/** @type {App} */
let app;
let alarm = 0;

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    app = new App();
    handle({ type: "capacity", capacity: CAPACITY });
  } else {
    handle(data);
  }
});

/** @param {Input} input */
function handle(input) {
  const entropy = crypto.getRandomValues(new Uint8Array(32));
  /** @type {Effect[]} */
  const effects = JSON.parse(app.handle(JSON.stringify(input), Date.now(), entropy));
  for (const effect of effects) {
    if (effect.type === "store") {
      answer(effect.request)
        .then((reply) => handle({ type: "stored", reply }))
        .catch(reportError);
    } else if (effect.type === "sleep") {
      clearTimeout(alarm);
      alarm = setTimeout(() => handle({ type: "woke", id: effect.id }), effect.ms);
    } else {
      postMessage(effect);
    }
  }
}
