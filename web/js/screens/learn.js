// The three lists of the Learn section, and the way from one to another.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { prefer } from "../preferences.js";
import { send } from "../session.js";
import { choice } from "../widgets/controls.js";

const LISTS = /** @type {const} */ (["lessons", "puzzles", "progress"]);

/**
 * @param {(typeof LISTS)[number]} current
 * @param {import("../dom.js").Child[]} content
 */
export function learnPage(current, ...content) {
  const open = (/** @type {typeof current} */ type) => {
    prefer({ learnList: type });
    send({ type });
  };
  return h(
    "div.column.learn",
    null,
    h("h1.unseen", null, t(`learn-${current}`)),
    choice("strip", t("section-learn"), LISTS, current, (list) => t(`learn-${list}`), open),
    content,
  );
}

/** @param {number} games */
export function examiningNote(games) {
  return (
    games > 0 &&
    h("p.remark.examining", { role: "status" }, h("span.pondering"), t("examining", { games }))
  );
}
