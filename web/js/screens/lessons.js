// The list of lessons.

import { drawing } from "../board/drawing.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { learnPage } from "./learn.js";
import { pictureOf } from "./lesson.js";

/** @import { LessonsView, View } from "../messages.js" */

export function say() {
  return t("lessons-choose");
}

/**
 * @param {LessonsView} list
 * @param {View} view
 */
export function draw({ lessons }, view) {
  const next = lessons.find(({ done }) => !done);
  const cards = lessons.map((lesson, index) => {
    const { id, done } = lesson;
    return h(
      "li",
      { key: id },
      h(
        "button.lesson",
        {
          class: done ? "beaten" : lesson === next && "next",
          onclick: sends({ type: "lesson", id, step: 0 }),
        },
        drawing(pictureOf(lesson)),
        h("span", null, `${index + 1}. ${t(`lesson-${id}`)}`),
        (done || lesson === next) && h("span.badge", null, icon(done ? "star" : "play")),
        done && h("span.unseen", null, t("lesson-done")),
      ),
    );
  });
  const path = h("ol.lessons", null, cards);
  return view.child?.locked
    ? [h("h1.unseen", null, t("learn-lessons")), path]
    : learnPage("lessons", path);
}
