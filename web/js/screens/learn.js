// The lists of the Learn section, and the way from one to another.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { prefer } from "../preferences.js";
import { send } from "../session.js";

const LISTS = /** @type {const} */ (["course", "lessons", "puzzles", "progress"]);

/**
 * @param {(typeof LISTS)[number]} current
 * @param {import("../dom.js").Child[]} content
 */
export function learnPage(current, ...content) {
  /** @param {typeof current} type */
  const tab = (type) => {
    const onclick = () => {
      prefer({ learnList: type });
      send({ type });
    };
    return h("button", { onclick, "aria-current": type === current }, t(`learn-${type}`));
  };
  const title = h("h1.unseen", null, t(`learn-${current}`));
  return h("div.column", null, title, h("div.tabs", null, LISTS.map(tab)), content);
}

/** @param {number} games */
export function examiningNote(games) {
  return (
    games > 0 &&
    h("p.remark.examining", { role: "status" }, h("span.pondering"), t("examining", { games }))
  );
}
