import { h } from "../dom.js";
import { t } from "../i18n.js";

/**
 * A row of dots, of which the first `solved` are filled.
 * @param {string} label
 * @param {number} count
 * @param {number} solved
 * @param {number} [current]
 */
export function dots(label, count, solved, current) {
  const dot = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("span", { class: index < solved ? "solved" : index === current && "current" });
  return h("div.dots", { role: "img", "aria-label": label }, Array.from({ length: count }, dot));
}

/** @param {import("../messages.js").Practice} practice */
export function practiceDots({ score, needed }) {
  return dots(t("practice", { score, needed }), needed, score);
}
