/**
 * Runs the search of `sparring bench` in one of the site's two modules.
 * @param {import("@playwright/test").Page} page showing the static site
 * @param {string} flavor
 * @returns {Promise<{ nodes: number, seconds: number }>}
 */
export function siteBench(page, flavor) {
  return page.evaluate(async (flavor) => {
    const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"))
      .src;
    // Bindings hold one module, so each flavor gets a copy under an address of its own.
    const sparring = await import(new URL(`sparring.js?${flavor}`, main).href);
    await sparring.default({ module_or_path: new URL(`${flavor}.wasm`, main) });
    const [nodes, seconds] = sparring.bench();
    return { nodes, seconds };
  }, flavor);
}
