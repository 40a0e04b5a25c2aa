// Help and About: what a stranger needs to know, with no network.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { session } from "../session.js";
import { showDialog } from "../widgets/dialog.js";

const OPPONENTS = ["adaptive", "placebo", "surprise", "master"];

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
function topic(title, ...content) {
  return h("details.topic", null, h("summary", null, title), h("div.stack", null, content));
}

/** @param {string} id */
const paragraph = (id) => h("p", null, t(id));

/**
 * @param {string} name
 * @param {string} text
 */
const entry = (name, text) => h("p", null, h("strong", null, name), h("br", null), text);

export function showHelp() {
  // Only the static site has a manifest.
  const host = document.querySelector("link[rel=manifest]") ? "site" : "server";
  showDialog("help", () => [
    topic(
      t("game-gomoku"),
      paragraph("help-gomoku"),
      ["freestyle", "standard"].map((rule) => entry(t(`rule-${rule}`), t(`rule-${rule}-help`))),
      entry(t("rule-renju"), t("help-renju")),
    ),
    topic(t("game-tictactoe"), paragraph("help-tictactoe")),
    topic(t("game-rps"), paragraph("help-rps")),
    topic(
      t("help-opponents"),
      OPPONENTS.map((name) => entry(t(`opponent-${name}`), t(`help-${name}`))),
      entry(t("pick-level"), t("help-level")),
    ),
    topic(t("learn-course"), paragraph("help-course"), paragraph("course-help")),
    topic(t("help-friend"), paragraph("help-handicap"), paragraph(`help-friend-${host}`)),
    topic(t("help-data"), paragraph(`help-data-${host}`), paragraph("help-backup")),
    topic(t("install"), paragraph(`help-install-${host}`)),
    h("h2", null, t("about")),
    h("p", null, t("about-version", { version: session.view?.version ?? "" })),
    h("p.remark", null, t("about-credits")),
  ]);
}
