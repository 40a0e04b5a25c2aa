// From what a view says to what the board draws.

import { t } from "../i18n.js";
import { other } from "../words.js";

/**
 * @import { BoardView, CellValue, Color } from "../messages.js"
 * @import { Mark, Scene, Stone } from "./drawing.js"
 */

/**
 * @param {BoardView} board
 * @param {Mark[]} marks
 * @returns {Scene}
 */
export function sceneOf({ size, stones, last, ending, forbidden, overline }, ...marks) {
  /** @type {Mark[]} */
  const fouls = forbidden.map(({ point, foul }) => ({
    point,
    kind: "foul",
    spoken: t("foul-point", { foul }),
  }));
  const faults = marksOn(ending?.type === "foul" ? [ending.point] : overline, "fault");
  const winning = ending?.type === "line" ? ending.line : [];
  return { size, stones, last, winning, marks: [...fouls, ...faults, ...marks] };
}

/**
 * @param {(string | null)[]} points
 * @param {Mark["kind"]} kind
 * @param {string} [spoken]
 * @returns {Mark[]}
 */
export function marksOn(points, kind, spoken) {
  return points.flatMap((point) => (point ? { point, kind, spoken } : []));
}

/**
 * @param {CellValue[] | null} values
 * @returns {Mark[]}
 */
export function valueMarks(values) {
  return (values ?? []).map((value) => ({
    point: value.point,
    kind: value.result,
    label: t("value-label", value),
    details: [t("value-won", value), t("value-drawn", value), t("value-lost", value)],
    spoken: `${t("value-label", value)}. ${t("value-endings", value)}`,
  }));
}

/**
 * A line of play as numbered stones, on the points that are still free.
 * @param {string[]} line
 * @param {Color} first
 * @param {BoardView} board
 * @returns {Stone[]}
 */
export function ghostsOf(line, first, board) {
  return line
    .map((point, index) => ({ point, color: index % 2 ? other(first) : first, number: index + 1 }))
    .filter(({ point }) => !board.stones.some((stone) => stone.point === point));
}
