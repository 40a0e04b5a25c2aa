// What surrounds every screen: the header, warnings, messages and dialogs.

import { handBackButton, showGate } from "./child/parent.js";
import { showProfiles } from "./dialogs/profiles.js";
import { showSettings } from "./dialogs/settings.js";
import { h } from "./dom.js";
import { confetti } from "./feedback.js";
import { pendingHandOver } from "./hand-over.js";
import { t } from "./i18n.js";
import { prefer, preferences } from "./preferences.js";
import { redraw } from "./redraw.js";
import { reminder } from "./reminders.js";
import { reports } from "./reports.js";
import { askIfUnrating } from "./screens/game/index.js";
import { screenOf } from "./screens/index.js";
import { IS_GUEST, sends, session, waiting } from "./session.js";
import { speak } from "./sound.js";
import { isUnsavedElsewhere } from "./unsaved.js";
import { iconButton } from "./widgets/controls.js";
import { dialog, dialogIsOpen } from "./widgets/dialog.js";
import { icon } from "./widgets/icons.js";
import { toast } from "./widgets/toast.js";
import { ownName } from "./words.js";

/** @import { Command, Screen, View } from "./messages.js" */

/** @type {{ name: import("./widgets/icons.js").IconName, command: () => Command, screens: Screen["type"][] }[]} */
const SECTIONS = [
  {
    name: "play",
    command: () => ({ type: "home" }),
    screens: ["home", "openings", "game", "rps", "thinking"],
  },
  {
    name: "learn",
    command: () => ({ type: preferences.learnList }),
    screens: ["course", "lessons", "lesson", "puzzles", "puzzle", "progress"],
  },
  {
    name: "analysis",
    command: () => ({ type: "analyze" }),
    screens: ["analysis", "drill", "review", "studies"],
  },
  { name: "history", command: () => ({ type: "history", page: 0 }), screens: ["history"] },
];

/** @type {(() => void) | null} */
let update = null;

/** @param {() => void} install */
export function offerUpdate(install) {
  update = install;
  redraw();
}

export function frame() {
  const { lost } = session;
  const isCovered = pendingHandOver() !== null;
  const view = isCovered ? null : session.view;
  return [
    view?.child?.locked ? childHeader(view) : header(view),
    h(
      "main",
      {
        key: "main",
        class: view?.child?.locked ? "child" : IS_GUEST && "guest",
        tabindex: -1,
        "aria-busy": waiting() && !lost,
        "data-screen": view?.screen.type,
      },
      warnings(view),
      view
        ? h("div.screen", { key: view.screen.type, inert: lost !== null }, [
            screenOf(view).draw(view.screen, view),
          ])
        : h("h1.late", null, t(lost ? "app-name" : "loading")),
      !isCovered && !dialogIsOpen() && toast(),
    ),
    !isCovered && dialog(),
    confetti(),
  ];
}

/** @param {View | null} view */
function header(view) {
  const logo = new URL("../icon.svg", import.meta.url).href;
  const disabled = !view || session.lost !== null;
  return h(
    "header",
    { class: IS_GUEST && "guest" },
    h("span.brand", null, h("img", { src: logo, alt: "" }), t("app-name")),
    !IS_GUEST &&
      h(
        "nav",
        { "aria-label": t("sections") },
        SECTIONS.map(({ name, command, screens }) => {
          const current = view && screens.includes(view.screen.type) ? "page" : null;
          const open = sends(command());
          const game = name === "analysis" && view?.screen.type === "game" && view.screen;
          const onclick = game ? () => askIfUnrating(game, "section-analysis", open) : open;
          const props = { "aria-current": current, disabled, onclick };
          return h("button", props, icon(name), t(`section-${name}`));
        }),
      ),
    view &&
      !IS_GUEST &&
      h(
        "button.quiet.person",
        { onclick: showProfiles, disabled, "aria-haspopup": "dialog" },
        icon("profile"),
        h("span", null, ownName(view)),
      ),
    iconButton("settings", t("settings"), showSettings),
  );
}

/** @param {View} view */
function childHeader(view) {
  const switchSound = () => {
    prefer({ sound: !preferences.sound });
    speak("");
    redraw();
  };
  return h(
    "header.child",
    null,
    view.screen.type === "home"
      ? h("span.brand", null, h("span", null, ownName(view)))
      : iconButton("home", t("child-home"), sends({ type: "home" })),
    iconButton(
      preferences.sound ? "sound" : "muted",
      t(preferences.sound ? "mute" : "unmute"),
      switchSound,
    ),
    iconButton("lock", t("gate"), showGate),
  );
}

/**
 * @param {NonNullable<View["bot_trouble"]>} trouble
 * @param {import("./dom.js").Child} retry
 */
function botWarning(trouble, retry) {
  if (trouble.type === "missing") return warning(t("notice-no_bot", { game: trouble.game }));
  const parts = [h("p", null, t("bot-failed")), retry, h("pre", null, trouble.cause)];
  return h("div.warning.bot", { key: "bot", role: "alert" }, parts);
}

/** @param {View | null} view */
function warnings(view) {
  if (session.lost) return warning(t(IS_GUEST ? "lost-host" : `lost-${session.lost}`));
  if (IS_GUEST) return null;
  const retry = h("button", { onclick: sends({ type: "refresh" }) }, t("retry"));
  return [
    view?.bot_trouble
      ? botWarning(view.bot_trouble, retry)
      : view?.engine_failed && warning(t("engine-failed"), retry),
    view?.storage && warning(storageText(view.storage, view.unsaved), retry),
    isUnsavedElsewhere() && warning(t("unsaved-elsewhere")),
    view && !view.child?.locked && reports(),
    view?.child?.locked === false &&
      h("div.warning.parent", null, h("p", null, t("parent-note")), handBackButton(view)),
    update &&
      !view?.child?.locked &&
      warning(t("update-ready"), h("button", { onclick: update }, t("update-install"))),
    view && reminder(view),
  ];
}

/**
 * @param {import("./messages.js").StorageProblem} problem
 * @param {boolean} unsaved
 */
function storageText({ cause }, unsaved) {
  return `${t(`storage-${cause}`)} ${t(unsaved ? "storage-unsaved" : "storage-retrying")}`;
}

/**
 * @param {string} text
 * @param {import("./dom.js").Child} [action]
 */
function warning(text, action) {
  return h("div.warning", { key: text, role: "alert" }, h("p", null, text), action);
}
