// Where points are drawn. One unit is the distance between two lines; y grows downwards.

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @param {string} point such as `h8` */
export function parsePoint(point) {
  return { column: LETTERS.indexOf(point[0]), row: Number(point.slice(1)) - 1 };
}

/**
 * @param {number} column
 * @param {number} row
 */
export function pointName(column, row) {
  return `${LETTERS[column]}${row + 1}`;
}

/**
 * @param {string} point
 * @param {number} size
 */
export function center(point, size) {
  const { column, row } = parsePoint(point);
  return { x: column + 0.5, y: size - row - 0.5 };
}

/**
 * The border around the points, which holds the coordinates.
 * @param {number} size
 */
export function margin(size) {
  return size * 0.04;
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {number} size */
export function starPoints(size) {
  const inset = size >= 13 ? 3 : 2;
  const edges = size >= 9 ? [inset, size - 1 - inset] : [];
  const corners = edges.flatMap((column) => edges.map((row) => pointName(column, row)));
  const middle = (size - 1) / 2;
  return size % 2 === 1 ? [...corners, pointName(middle, middle)] : corners;
}

/** Up to this size a point is 28 pixels wide on a small phone, which one tap can hit. */
export const LARGEST_FOR_ONE_TAP = 11;
