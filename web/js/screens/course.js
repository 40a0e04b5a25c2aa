// The course: its chapters, their stages, and the next step.

import { currentChapter, isBehind, stagesOf, stepText } from "../course.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { learnPage } from "./learn.js";

/** @import { ChapterView, CourseView, StageView, Step, StepState } from "../messages.js" */

/** @param {CourseView} course */
export function draw(course) {
  const current = currentChapter(course);
  return learnPage(
    "course",
    nextStepOffer(course, "primary") ?? h("p.card", null, t("course-finished")),
    h("p.remark", null, t("course-help")),
    course.chapters.map((chapter, index) => chapterCard(chapter, index, index === current)),
  );
}

/**
 * @param {CourseView} course
 * @param {"primary"} [look]
 */
export function nextStepOffer(course, look) {
  const { next } = course;
  if (!next) return null;
  const stages = stagesOf(course);
  const facts = { done: stages.filter(isBehind).length, total: stages.length };
  return h(
    "div.card.resume",
    { key: "course" },
    h("p", null, h("strong", null, stepText(next)), h("small", null, t("course-progress", facts))),
    h(
      "button",
      { type: "button", class: look, onclick: sends({ type: "next_step" }) },
      t("course-go"),
    ),
  );
}

/**
 * @param {ChapterView} chapter
 * @param {number} index
 * @param {boolean} open
 */
function chapterCard({ stages, state }, index, open) {
  const done = stages.filter(isBehind).length;
  return h(
    "details.card.grade",
    { key: `${index} ${open}`, open },
    h(
      "summary",
      null,
      t(`chapter-${index + 1}`),
      h("span.bar", { style: { "--share": `${(100 * done) / stages.length}%` } }),
      h("small", null, `${done} / ${stages.length}`),
    ),
    h("ol.stages", null, stages.map(stageRow), matchRow(index, state)),
  );
}

/**
 * @param {string} label
 * @param {Step} step
 * @param {boolean} isDone
 */
function stepButton(label, step, isDone) {
  const done = isDone && [icon("check"), h("span.unseen", null, t("lesson-done"))];
  return h("button.small", { onclick: sends({ type: "take_step", step }) }, label, done);
}

/** @param {StepState} state */
const stateNote = (state) => state !== "open" && h("small", { class: state }, t(`stage-${state}`));

/** @param {StageView} stage */
function stageRow({ theme, state, is_read, practice, is_played }) {
  const isSecure = practice.score === practice.needed;
  const count = practice.score > 0 && !isSecure ? ` ${practice.score}/${practice.needed}` : "";
  return h(
    "li",
    { key: theme },
    h("div.heading", null, h("h2", null, t(`theme-${theme}`)), stateNote(state)),
    h(
      "div.buttons",
      null,
      stepButton(t("stage-lesson"), { type: "lesson", theme }, is_read),
      stepButton(t("learn-puzzles") + count, { type: "puzzles", theme }, isSecure),
      stepButton(t("stage-game"), { type: "game", theme }, is_played),
    ),
  );
}

/**
 * @param {number} chapter
 * @param {StepState} state
 */
function matchRow(chapter, state) {
  /** @type {Step} */
  const step = { type: "match", chapter };
  return h(
    "li",
    { key: "match" },
    h("div.heading", null, h("h2", null, stepText(step)), stateNote(state)),
    h("div.buttons", null, stepButton(t("stage-match"), step, state === "done")),
  );
}
