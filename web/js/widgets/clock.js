// A player's clock. It counts down between views by itself.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { redraw } from "../redraw.js";
import { session } from "../session.js";

/** @import { Clock, SeatView } from "../messages.js" */

const SHORT_OF_TIME_MS = 10_000;

/** @type {WeakMap<SeatView, number>} */
const firstDrawn = new WeakMap();
let timer = 0;

/** @param {SeatView} seat */
export function clock(seat) {
  if (seat.clock_ms === null) return null;
  const now = performance.now();
  const since = firstDrawn.get(seat) ?? now;
  firstDrawn.set(seat, since);
  const runs = seat.clock_runs && !session.lost;
  const left = Math.max(0, seat.clock_ms - (runs ? now - since : 0));
  if (runs && left > 0) {
    clearTimeout(timer);
    timer = setTimeout(redraw, (left % 1000) + 1);
  }
  const props = { role: "timer", class: left < SHORT_OF_TIME_MS && "short" };
  return h("span.clock", props, minutesAndSeconds(Math.ceil(left / 1000)));
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Minutes, and the seconds that each turn adds. */
export const CLOCKS = ["", "1+2", "3+2", "5+5", "10+10", "25+10", "60+30", "120+30"];

/** @param {string} name one of `CLOCKS` */
export function clockName(name) {
  const [minutes, seconds] = name.split("+");
  return name ? t("clock-of", { minutes, seconds }) : t("off");
}

/**
 * @param {string} name one of `CLOCKS`
 * @returns {Clock | null}
 */
export function clockNamed(name) {
  const [minutes, seconds] = name.split("+").map(Number);
  return name ? { main_seconds: 60 * minutes, increment_seconds: seconds } : null;
}
