// What a game can be set up with.

import { range } from "../board/geometry.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { choice, menu } from "./controls.js";

export const RULES = /** @type {const} */ (["freestyle", "standard", "renju"]);
export const LEVELS = range(10).map((index) => index + 1);

/**
 * Controls that edit `variant` in place.
 * @param {{ rule: import("../messages.js").Rule, size: number }} variant
 */
export function variantFields(variant) {
  const sizes = variant.rule === "renju" ? [15] : range(18).map((index) => index + 5);
  return [
    choice(
      "strip",
      t("rule"),
      RULES,
      variant.rule,
      (rule) => t(`rule-${rule}`),
      (rule) => Object.assign(variant, { rule }, rule === "renju" && { size: 15 }),
    ),
    h("p.remark", null, t(`rule-${variant.rule}-help`)),
    menu(
      t("board-size"),
      sizes,
      variant.size,
      (size) => `${size} × ${size}`,
      (size) => Object.assign(variant, { size }),
    ),
  ];
}
