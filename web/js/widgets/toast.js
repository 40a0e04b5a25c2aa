import { h } from "../dom.js";
import { t } from "../i18n.js";
import { redraw } from "../redraw.js";
import { iconButton } from "./controls.js";

/** @import { Notice } from "../messages.js" */

/** @type {Notice["code"][]} */
const NEWS = ["imported", "forgotten", "changed_elsewhere"];

/** @type {{ text: string, tone: "news" | "problem" } | null} */
let shown = null;
let timer = 0;

/**
 * Shows a message for as long as it takes to read.
 * @param {string} text
 * @param {"news" | "problem"} [tone]
 */
export function tell(text, tone = "news") {
  shown = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 3500 + 80 * text.length);
  redraw();
}

/** @param {Notice} notice */
export function tellNotice(notice) {
  tell(t(`notice-${notice.code}`, notice), NEWS.includes(notice.code) ? "news" : "problem");
}

export function dismissToast() {
  shown = null;
  redraw();
}

export function toast() {
  return (
    shown &&
    h(
      "div.toast",
      { key: shown.text, class: shown.tone },
      h("p", { role: "alert" }, shown.text),
      iconButton("close", t("dismiss"), dismissToast),
    )
  );
}
