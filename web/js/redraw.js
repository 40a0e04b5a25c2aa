let draw = () => {};
let requested = false;

/** @param {() => void} drawPage */
export function onRedraw(drawPage) {
  draw = drawPage;
}

/** Draws the page again, once, however many changes the current event makes. */
export function redraw() {
  if (requested) return;
  requested = true;
  queueMicrotask(() => {
    requested = false;
    draw();
  });
}
