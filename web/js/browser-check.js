// A classic script in old syntax, so that a browser which cannot run the page can still say so.

{
  let hasModuleWorkers = false;
  try {
    // A browser that knows the option reads it before it fetches anything.
    new Worker("", {
      /** @returns {never} */
      get type() {
        hasModuleWorkers = true;
        throw new Error("only asking");
      },
    }).terminate();
  } catch (_) {}

  // The last that Firefox, Safari and Chrome gained of what the page uses.
  if (!(hasModuleWorkers && "inert" in HTMLElement.prototype && CSS.supports("scale", "1"))) {
    for (const notice of document.querySelectorAll("#too-old")) notice.removeAttribute("hidden");
    for (const page of document.querySelectorAll("#page")) page.remove();
  }
}
