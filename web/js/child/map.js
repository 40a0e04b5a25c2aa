// The course as a path, which a child can follow by its pictures.

import { treasure } from "../course.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { characterName, face } from "./characters.js";

/** @import { ChapterView, Command, CourseView, StageView, Step, StepState } from "../messages.js" */

/** @param {CourseView} course */
export function map({ chapters, next }) {
  /** @type {(chapter: ChapterView, index: number) => import("../dom.js").Child} */
  const stretch = ({ stages, state }, index) =>
    h(
      "ol",
      { key: index, "aria-label": characterName(index) },
      stages.map((stage) => stageStop(stage, next)),
      stop(
        face(index, state === "done" ? "cheering" : "calm"),
        characterName(index),
        state,
        next?.type === "match" && next.chapter === index,
        { type: "take_step", step: { type: "match", chapter: index } },
      ),
    );
  return h("div.map", null, chapters.map(stretch));
}

/**
 * One that is finished can be played again.
 * @param {StageView} stage
 * @param {Step | null} next
 */
function stageStop({ theme, state }, next) {
  return stop(
    h("span.treasure", { "aria-hidden": true }, treasure(theme)),
    t(`theme-${theme}`),
    state,
    next !== null && next.type !== "match" && next.theme === theme,
    state === "open"
      ? { type: "next_step", stage: theme }
      : { type: "take_step", step: { type: state === "done" ? "game" : "lesson", theme } },
  );
}

/**
 * @param {import("../dom.js").Child} picture
 * @param {string} name
 * @param {StepState} state
 * @param {boolean} isNext
 * @param {Command} command
 */
function stop(picture, name, state, isNext, command) {
  const look = isNext ? "next" : state === "done" ? "beaten" : state;
  const spoken = look === "beaten" || look === "closed" ? look : "next";
  const props = {
    class: look,
    disabled: state === "closed",
    "aria-label": t("stop-state", { name, state: spoken }),
    onclick: sends(command),
  };
  const badge =
    (isNext || state === "done") && h("span.badge", null, icon(isNext ? "play" : "star"));
  return h("li", { key: name }, h("button.stop", props, picture, badge));
}

/**
 * Its picture, and what is said of it.
 * @param {Step} step
 * @returns {[import("../dom.js").Child, string]}
 */
export function describeStep(step) {
  if (step.type === "match")
    return [face(step.chapter), t("child-step-match", { name: characterName(step.chapter) })];
  const picture = h("span.treasure", { "aria-hidden": true }, treasure(step.theme));
  return [picture, t(`child-step-${step.type}`)];
}
