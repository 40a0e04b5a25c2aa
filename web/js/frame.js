// What surrounds every screen: the header, warnings, messages and dialogs.

import { showProfiles } from "./dialogs/profiles.js";
import { showSettings } from "./dialogs/settings.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { redraw } from "./redraw.js";
import { screenOf } from "./screens/index.js";
import { sends, session, waiting } from "./session.js";
import { iconButton } from "./widgets/controls.js";
import { dialog, dialogIsOpen } from "./widgets/dialog.js";
import { icon } from "./widgets/icons.js";
import { toast } from "./widgets/toast.js";
import { profileName } from "./words.js";

/** @import { Command, Screen, View } from "./messages.js" */

/** @type {{ name: import("./widgets/icons.js").IconName, command: Command, screens: Screen["type"][] }[]} */
const SECTIONS = [
  { name: "play", command: { type: "home" }, screens: ["home", "openings", "game", "rps"] },
  { name: "puzzles", command: { type: "puzzles" }, screens: ["puzzles", "puzzle"] },
  { name: "analysis", command: { type: "analyze" }, screens: ["analysis", "review", "studies"] },
  { name: "history", command: { type: "history", page: 0 }, screens: ["history"] },
];

/** @type {(() => void) | null} */
let update = null;

/** @param {() => void} install */
export function offerUpdate(install) {
  update = install;
  redraw();
}

export function frame() {
  const { view, lost } = session;
  return [
    header(view),
    h(
      "main",
      { tabindex: -1, "aria-busy": waiting() && !lost, "data-screen": view?.screen.type },
      warnings(view),
      view
        ? h("div.screen", { key: view.screen.type, inert: lost !== null }, [
            screenOf(view).draw(view.screen, view),
          ])
        : h("h1.late", null, t(lost ? "app-name" : "loading")),
      !dialogIsOpen() && toast(),
    ),
    dialog(),
  ];
}

/** @param {View | null} view */
function header(view) {
  const person = view?.profiles.find(({ id }) => id === view.profile);
  const logo = new URL("../icon.svg", import.meta.url).href;
  const disabled = !view || session.lost !== null;
  return h(
    "header",
    null,
    h("span.brand", null, h("img", { src: logo, alt: "" }), t("app-name")),
    h(
      "nav",
      { "aria-label": t("sections") },
      SECTIONS.map(({ name, command, screens }) => {
        const current = view && screens.includes(view.screen.type) ? "page" : null;
        const props = { "aria-current": current, disabled, onclick: sends(command) };
        return h("button", props, icon(name), t(`section-${name}`));
      }),
    ),
    person &&
      h(
        "button.quiet.person",
        { onclick: showProfiles, disabled, "aria-haspopup": "dialog" },
        icon("profile"),
        h("span", null, profileName(person)),
      ),
    iconButton("settings", t("settings"), showSettings),
  );
}

/** @param {View | null} view */
function warnings(view) {
  if (session.lost) return warning(t(`lost-${session.lost}`));
  const retry = h("button", { onclick: sends({ type: "refresh" }) }, t("retry"));
  return [
    view?.engine_failed && warning(t("engine-failed"), retry),
    view?.storage && warning(storageText(view.storage, view.unsaved), retry, view.storage.detail),
    update && warning(t("update-ready"), h("button", { onclick: update }, t("update-install"))),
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
 * @param {string} [title]
 */
function warning(text, action, title) {
  return h("div.warning", { key: text, role: "alert" }, h("p", { title }, text), action);
}
