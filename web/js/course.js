// The course in words and pictures, for an adult, a child and a parent alike.

import { t } from "./i18n.js";

/** @import { CourseView, StageView, Step, Theme } from "./messages.js" */

/** What a child finds at each stage. All are old enough for any phone to draw. */
const TREASURES = {
  five: "🌼",
  block_four: "🐞",
  open_four: "🍓",
  block_three: "🍄",
  centre: "🌷",
  open_two: "🍀",
  open_three: "🐌",
  block_two: "🎈",
  twos: "🍦",
  double_three: "🚲",
  block_and_build: "🎋",
  double_four: "🏮",
  room: "🍡",
  four_three: "🎏",
  stop_fork: "🍁",
  save_fours: "🌰",
  which_end: "🍇",
  keep_the_move: "⛺",
  fours: "🌈",
  counter_four: "🌙",
  stop_attack: "🚀",
  threats: "💎",
};

/** @param {Theme} theme */
export function treasure(theme) {
  return /** @type {Record<string, string>} */ (TREASURES)[theme];
}

/** @param {CourseView} course */
export function stagesOf({ chapters }) {
  return chapters.flatMap(({ stages }) => stages);
}

/** @param {StageView} stage */
export function isBehind({ state }) {
  return state === "done" || state === "skipped";
}

/**
 * The chapter that the learner is in, or the last.
 * @param {CourseView} course
 */
export function currentChapter({ chapters }) {
  const index = chapters.findIndex(({ state }) => state === "open" || state === "closed");
  return index < 0 ? chapters.length - 1 : index;
}

/** @param {Step} step */
export function stepText(step) {
  if (step.type === "match") return t("step-match", { level: step.chapter + 1 });
  return t(`step-${step.type}`, { idea: t(`theme-${step.theme}`) });
}
