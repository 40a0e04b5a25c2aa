// What a parent sees of a child's profile: setting it up, the gate, and the screen behind that.

import { currentChapter, isBehind, stagesOf } from "../course.js";
import { h } from "../dom.js";
import { list, t } from "../i18n.js";
import { attempt, send, sends, session } from "../session.js";
import { choice } from "../widgets/controls.js";
import { closeDialog, confirmThen, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { nameForm } from "../widgets/name-form.js";
import { ownName } from "../words.js";
import { characterName, secretOf } from "./characters.js";

/** @import { ChildOpponent, HomeView, View } from "../messages.js" */

/** More would be a list, and not a sentence. */
const LATEST_SKILLS = 3;
/** @type {ChildOpponent[]} */
const OPPONENTS = ["honest", "adaptive", "placebo"];

/**
 * @param {ChildOpponent} chosen
 * @param {(opponent: ChildOpponent) => void} choose
 */
function opponentChoice(chosen, choose) {
  const card = (/** @type {ChildOpponent} */ name) => [
    h("strong", null, t(`opponent-${name}`)),
    h("small", null, t(`child-opponent-${name}-help`)),
  ];
  return choice("cards.list", t("child-opponent"), OPPONENTS, chosen, card, choose);
}

/**
 * @param {"new" | "current"} profile whether to add a profile, or to change the one in use
 * @param {ChildOpponent} suggested
 */
export function showChildSetup(profile, suggested = "adaptive") {
  let opponent = suggested;
  const finish = () => attempt({ type: "set_child", opponent }, closeDialog);
  showDialog("child-setup", () => [
    opponentChoice(opponent, (chosen) => {
      opponent = chosen;
    }),
    h("p.remark", null, t("child-setup-help")),
    profile === "new"
      ? nameForm(
          t("child-name"),
          t("child-begin"),
          "",
          (name) => attempt({ type: "add_profile", name }, finish),
          false,
        )
      : h("button.primary", { onclick: finish }, t("child-begin")),
  ]);
}

export function showGate() {
  let isWrong = false;
  const refuse = (/** @type {import("../messages.js").Notice} */ { code }) => {
    isWrong = code === "wrong_answer";
    return isWrong;
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const digits = String(new FormData(form).get("answer")).normalize("NFKC").trim();
    if (!digits) return;
    attempt(
      { type: "unlock", answer: /^\d{1,6}$/.test(digits) ? Number(digits) : 0 },
      closeDialog,
      refuse,
    );
    form.reset();
  };
  const input = h("input", {
    type: "text",
    name: "answer",
    inputmode: "numeric",
    autocomplete: "off",
    autofocus: true,
  });
  showDialog("gate", () => {
    const gate = session.view?.gate;
    return [
      h("p.remark", { role: "status" }, t(isWrong ? "notice-wrong_answer" : "gate-help")),
      gate &&
        h(
          "form.inline",
          { onsubmit },
          h("label.field", null, h("strong", null, t("gate-question", gate)), input),
          h("button.primary", null, t("gate-open")),
        ),
    ];
  });
}

/** @param {View} view */
export function handBackButton(view) {
  return h(
    "button.primary",
    { onclick: sends({ type: "lock" }) },
    icon("lock"),
    t("child-hand-back", { name: ownName(view) }),
  );
}

/**
 * What the child can do, what comes next, and one thing to try together.
 * @param {import("../messages.js").CourseView} course
 * @param {string} name
 */
function report(course, name) {
  const stages = stagesOf(course);
  const known = stages.filter(isBehind).map(({ theme }) => t(`skill-${theme}`));
  const [{ next }, chapter] = [course, currentChapter(course)];
  const coming =
    next?.type === "match"
      ? t("parent-next-match", { animal: characterName(next.chapter) })
      : next &&
        t(next.type === "revision" ? "parent-next-again" : "parent-next", {
          skill: t(`skill-${next.theme}`),
        });
  const can = t("parent-can", { name, skills: list(known.slice(-LATEST_SKILLS)) });
  /** @type {(title: string, ...lines: (string | false)[]) => import("../dom.js").Child} */
  const part = (title, ...lines) =>
    h(
      "div",
      null,
      h("h2", null, t(title)),
      lines.map((line) => line && h("p", null, line)),
    );
  return h(
    "section.card.stack",
    null,
    part(
      "parent-now",
      known.length > 0 ? can : t("parent-beginning", { name }),
      known.length > 0 && t("course-progress", { done: known.length, total: stages.length }),
    ),
    part("parent-coming", coming || t("parent-finished")),
    part("parent-together", t(`together-${chapter + 1}`, { name })),
    h(
      "details",
      null,
      h("summary", null, t("parent-secret", { animal: characterName(chapter) })),
      h("p", null, secretOf(chapter)),
    ),
  );
}

/**
 * In place of the first screen.
 * @param {HomeView} home
 * @param {View} view
 */
export function draw(home, view) {
  const name = ownName(view);
  const end = () =>
    confirmThen(
      "child-end",
      t("child-end-question", { name }),
      sends({ type: "set_child" }),
      "primary",
    );
  return h(
    "div.column",
    null,
    h("h1", null, t("parent-title", { name })),
    report(home.course, name),
    view.child?.opponent &&
      opponentChoice(view.child.opponent, (opponent) => send({ type: "set_child", opponent })),
    h("p.remark", null, t("parent-help")),
    h(
      "div.buttons",
      null,
      h("button", { onclick: sends({ type: "history", page: 0 }) }, t("parent-games")),
      h("button", { onclick: sends({ type: "progress" }) }, t("learn-progress")),
      h("button", { onclick: end }, t("child-end")),
    ),
  );
}
