const PIXELS = 1200;
const STYLES =
  `fill fill-opacity stroke stroke-width stroke-opacity stroke-linecap opacity stop-color
  font-family font-size font-weight text-anchor dominant-baseline`.split(/\s+/);

/**
 * A PNG of a board as it is drawn now.
 * @param {SVGSVGElement} drawing
 * @returns {Promise<Blob>}
 */
export async function picture(drawing) {
  const image = new Image(PIXELS, PIXELS);
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(drawing))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PIXELS, PIXELS);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the canvas is unreadable"))));
  });
}

/**
 * An image cannot see the page's style sheets, so their effect is copied into attributes.
 * @param {SVGSVGElement} drawing
 */
function standalone(drawing) {
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  for (const [index, original] of drawing.querySelectorAll("*").entries()) {
    const style = getComputedStyle(original);
    for (const name of STYLES) {
      const value = style.getPropertyValue(name);
      if (!value.startsWith("url")) copies[index].setAttribute(name, value);
    }
  }
  copy.setAttribute("width", String(PIXELS));
  copy.setAttribute("height", String(PIXELS));
  return new XMLSerializer().serializeToString(copy);
}
