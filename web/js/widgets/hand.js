import { h } from "../dom.js";

const PALM = "M27 50h48v16c0 14-9 23-23 23S27 80 27 66z";
const FOLDED_THUMB = "M31 75c-9-7-11-19-4-20h24a6.5 6.5 0 0 1 0 13H41";

/** @type {(x: number, top: number, bottom: number, tilt?: number) => import("../dom.js").Description} */
const finger = (x, top, bottom, tilt = 0) =>
  h("rect", {
    x,
    y: top,
    width: 12,
    height: bottom - top,
    rx: 6,
    transform: `rotate(${tilt} ${x + 6} 56)`,
  });

// Unoutlined, to join outstretched fingers to the palm.
const join = (/** @type {string} */ d) => h("path.join", { d });

const SHAPES = {
  rock: () => [
    h("path", { d: PALM }),
    [finger(27, 31, 60), finger(39, 27, 60), finger(51, 29, 61), finger(63, 34, 62)],
    h("path", { d: FOLDED_THUMB }),
  ],
  paper: () => [
    h("path", { d: PALM }),
    [finger(27, 15, 62, -7), finger(39, 8, 62, -2), finger(51, 12, 62, 3), finger(63, 24, 62, 8)],
    h("path", { d: "M33 80 11 56c-6-7 3-15 9-8l8 9" }),
    join("M28.5 52h45v14c0 13-8 21-21.5 21-7 0-13-3-17-7l-9-11 2.5-9z"),
  ],
  scissors: () => [
    h("path", { d: PALM }),
    [finger(28, 10, 62, -13), finger(40, 7, 62, 9)],
    join("M30 50h21v16H30z"),
    [finger(51, 37, 64), finger(63, 41, 65)],
    h("path", { d: FOLDED_THUMB }),
  ],
};

/** @param {keyof typeof SHAPES} shape */
export function hand(shape) {
  const props = { key: shape, class: shape, viewBox: "0 0 96 96", "aria-hidden": true };
  return h("svg.hand", props, SHAPES[shape]());
}
