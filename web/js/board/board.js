// The board as a control: a grid of named cells over the drawing, for mouse, touch, keyboard and
// screen readers. It reports the point chosen, and leaves legality to the caller.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { preferences } from "../preferences.js";
import { redraw } from "../redraw.js";
import { dismissToast } from "../widgets/toast.js";
import { drawing } from "./drawing.js";
import { margin, parsePoint, pointName, range } from "./geometry.js";

/**
 * @typedef {import("./drawing.js").Color} Color
 * @typedef {object} Control
 * @property {Color | null} placing the stone that a click would put down, if any
 * @property {(point: string) => void} onchoose
 * @property {boolean} [atOnce] whether a tap needs no confirming
 * @property {boolean} [keysOnRequest] only Tab gives it the focus, as the screen uses arrows too
 * @typedef {import("./drawing.js").Scene & Control} Board
 */

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, 99],
  PageDown: [0, -99],
};

/** Below this size, points are further apart than a fingertip is wide. */
const SMALLEST_TO_CONFIRM = 9;

/** The cell that takes the keyboard's focus. */
let cursor = { size: 0, point: "" };
/** A tapped point that waits for a second tap. It lapses when the position changes. */
let aim = { position: "", point: "" };
let touching = false;

/** @param {Board} board */
const positionOf = (board) => `${board.size} ${board.stones.map(({ point }) => point)}`;

/** @param {Board} board */
function aimedPoint(board) {
  return board.placing && aim.position === positionOf(board) ? aim.point : null;
}

/** @param {Board} board */
export function boardControl(board) {
  const { size, placing } = board;
  if (cursor.size !== size) cursor = { size, point: pointName(size >> 1, size >> 1) };
  const aimed = aimedPoint(board);
  if (!aimed) aim = { position: "", point: "" };
  /** @type {import("./drawing.js").Scene} */
  const scene = { coordinates: preferences.coordinates, numbers: preferences.numbers, ...board };
  if (aimed && placing) {
    scene.ghosts = [{ point: aimed, color: placing }];
    scene.marks = [...(board.marks ?? []), { point: aimed, kind: "ring" }];
  }
  return h(
    "div.board",
    { style: { "--inset": `${(100 * margin(size)) / (size + 2 * margin(size))}%` } },
    drawing(scene),
    cells(board),
  );
}

/**
 * The other way to confirm a tap.
 * @param {Board} board
 * @param {import("../dom.js").Child} [label] in place of the point's name
 */
export function confirmButton(board, label) {
  const point = aimedPoint(board);
  const onclick = () => point && confirm(board, point);
  return point && h("button.primary.confirm", { onclick }, label ?? t("board-confirm", { point }));
}

/** @param {Board} board */
function cells(board) {
  const { size, placing } = board;
  const stones = new Map(board.stones.map(({ point, color }) => [point, color]));
  const remarks = new Map(board.marks?.map(({ point, spoken }) => [point, spoken]));
  /** @param {string} point */
  const cell = (point) => {
    const color = stones.get(point);
    const words = [point, color && sideName(color, size), remarks.get(point)];
    return h("div.cell", {
      role: "gridcell",
      class: !color && "empty",
      tabindex: point === cursor.point ? 0 : -1,
      "data-point": point,
      "aria-label": words.filter(Boolean).join(", "),
      title: remarks.get(point),
    });
  };
  return h(
    "div.cells",
    {
      role: "grid",
      class: size === 3 ? "noughts" : "stones",
      "data-placing": placing,
      "data-at-once": board.atOnce,
      "aria-label": t("board-label", { size }),
      onpointerdown: (event) => {
        touching = event.pointerType === "touch";
      },
      "data-autofocus": placing && !board.keysOnRequest,
      onmousedown: (event) => board.keysOnRequest && event.preventDefault(),
      onclick: (event) => click(board, event),
      onkeydown: (event) => press(board, event),
    },
    range(size).map((fromTop) => {
      const points = range(size).map((column) => pointName(column, size - 1 - fromTop));
      return h("div", { role: "row" }, points.map(cell));
    }),
  );
}

/**
 * @param {Color} color
 * @param {number} size
 */
export function sideName(color, size) {
  return t(size === 3 ? `letter-${color}` : `stone-${color}`);
}

/**
 * @param {Board} board
 * @param {MouseEvent} event
 */
function click(board, event) {
  const cell = /** @type {HTMLElement} */ (event.target);
  const { point } = cell.dataset;
  if (!point) return;
  cursor.point = point;
  const careful = preferences.confirmTaps && board.size >= SMALLEST_TO_CONFIRM && !board.atOnce;
  // A foul is refused with its reason, so there is nothing to confirm.
  const isFoul = board.marks?.some((mark) => mark.point === point && mark.kind === "foul");
  if (touching && careful && cell.matches(".empty") && !isFoul && point !== aimedPoint(board)) {
    aim = { position: positionOf(board), point };
    redraw();
  } else {
    confirm(board, point);
  }
}

/**
 * @param {Board} board
 * @param {string} point
 */
function confirm(board, point) {
  aim = { position: "", point: "" };
  if (board.placing) {
    // On a phone, why the last move was refused would cover what to do next.
    dismissToast();
    board.onchoose(point);
  }
  redraw();
}

/**
 * @param {Board} board
 * @param {KeyboardEvent} event
 */
function press(board, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Enter" || event.key === " ") {
    confirm(board, cursor.point);
  } else if (event.key in STEPS) {
    const [across, up] = STEPS[event.key];
    const { column, row } = parsePoint(cursor.point);
    const onBoard = (/** @type {number} */ index) => Math.max(0, Math.min(board.size - 1, index));
    cursor.point = pointName(onBoard(column + across), onBoard(row + up));
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    /** @type {HTMLElement} */ (grid.querySelector(`[data-point=${cursor.point}]`)).focus();
    redraw();
  } else {
    return;
  }
  event.preventDefault();
}
