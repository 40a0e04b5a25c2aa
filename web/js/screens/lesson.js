// One lesson: a picture and a sentence, and then its positions.

import { LARGEST_FOR_ONE_TAP } from "../board/geometry.js";
import { marksOn, sceneOf } from "../board/scene.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { playSound } from "../sound.js";
import { tool } from "../widgets/controls.js";
import { dots } from "../widgets/dots.js";
import { remark, status, table } from "../widgets/table.js";
import { exerciseBoard, exerciseWords, hintTool, refutationLine } from "./exercise.js";

/** @import { Command, LessonSummary, LessonView } from "../messages.js" */

/** @param {LessonSummary} lesson */
export function pictureOf({ picture, stones, points }) {
  const isFoul = (/** @type {string} */ point) =>
    picture.forbidden.some((foul) => foul.point === point);
  const free = points.filter((point) => !isFoul(point));
  return sceneOf(
    picture,
    ...marksOn(stones, "look", t("hint-stone")),
    ...marksOn(free, "hint", t("review-key-point")),
  );
}

/** @type {string | null} the green point of the picture that has been played */
let played = null;
let shown = "";

export function leave() {
  played = null;
}

/** @param {LessonView} view */
export function observe({ lesson, step }) {
  if (shown !== `${lesson.id} ${step}`) leave();
  shown = `${lesson.id} ${step}`;
}

/**
 * The sentence tells the learner to play a green point, so the picture lets them.
 * @param {LessonSummary} lesson
 * @returns {import("../board/board.js").Board}
 */
function playablePicture(lesson) {
  const scene = pictureOf(lesson);
  const isGreen = (/** @type {string} */ point) =>
    scene.marks?.some((mark) => mark.kind === "hint" && mark.point === point);
  if (played && isGreen(played)) {
    const stones = [...scene.stones, { point: played, color: lesson.picture.turn }];
    const marks = scene.marks?.filter(({ kind }) => kind !== "hint");
    return { ...scene, stones, marks, last: played, placing: null, onchoose() {} };
  }
  const onchoose = (/** @type {string} */ point) => {
    if (!isGreen(point)) return;
    played = point;
    playSound("right");
  };
  return { ...scene, placing: lesson.picture.turn, onchoose };
}

/**
 * @param {LessonView} view
 * @returns {import("../board/board.js").Board}
 */
export function lessonBoard({ lesson, exercise }) {
  const board = exercise ? exerciseBoard(exercise) : playablePicture(lesson);
  return {
    ...board,
    coordinates: false,
    numbers: false,
    atOnce: board.size <= LARGEST_FOR_ONE_TAP,
  };
}

/** @param {LessonView} view */
export function lessonWords({ lesson, exercise, step, steps }) {
  if (!exercise) return [t(`lesson-${lesson.id}-text`), ""];
  if (exercise.state.type !== "solved") return exerciseWords(exercise);
  return [t(step === steps ? "lesson-finished" : "lesson-right"), exerciseWords(exercise)[1]];
}

/**
 * Where the main button leads.
 * @param {LessonView} view
 * @returns {{ label: string, command: Command }}
 */
export function onward({ lesson: { id }, step, steps, stage, next }) {
  if (step < steps)
    return {
      label: t(step === 0 ? "lesson-try" : "lesson-onward"),
      command: { type: "lesson", id, step: step + 1 },
    };
  if (stage) return { label: t("course-onward"), command: { type: "next_step", stage } };
  if (next) return { label: t("lesson-next"), command: { type: "lesson", id: next, step: 0 } };
  return { label: t("section-play"), command: { type: "home" } };
}

/** @param {LessonView} view */
export function stepDots({ step, steps, exercise }) {
  const solved = exercise?.state.type === "solved" ? step : step - 1;
  return dots(t("lesson-step", { step, steps }), steps, solved, step - 1);
}

/** @param {LessonView} view */
export function announce(view) {
  return lessonWords(view).join(" ");
}

/** @param {LessonView} view */
export function draw(view) {
  const { lesson, exercise } = view;
  const [headline, detail] = lessonWords(view);
  const { label, command } = onward(view);
  const mayGoOn = !exercise || exercise.state.type === "solved";
  const button =
    mayGoOn && h("div.buttons", null, h("button.primary", { onclick: sends(command) }, label));
  const line = exercise && refutationLine(exercise);
  // The refutation covers the position, and may end in a five as a solution does.
  const retry =
    line &&
    line.shown > 0 &&
    h("div.buttons", null, h("button.primary", { onclick: line.hide }, t("try-again")));
  return table(
    h("div.heading", null, h("h1.standing", null, t(`lesson-${lesson.id}`)), stepDots(view)),
    lessonBoard(view),
    exercise
      ? status(headline, remark(detail), retry, line?.control, button)
      : h("div.status", null, h("p.sentence", null, headline), button),
    h(
      "div.tools",
      null,
      exercise && hintTool(exercise),
      exercise &&
        tool("first", t("lesson-picture"), sends({ type: "lesson", id: lesson.id, step: 0 })),
      view.stage
        ? tool("learn", t("learn-course"), sends({ type: "course" }))
        : tool("learn", t("lessons-all"), sends({ type: "lessons" })),
    ),
  );
}
