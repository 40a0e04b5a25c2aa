import { showChildSetup } from "../child/parent.js";
import { h } from "../dom.js";
import { LANGUAGES, loadLanguage, t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../redraw.js";
import { IS_GUEST, session } from "../session.js";
import { choice, menu, preferenceToggle } from "../widgets/controls.js";
import { showDialog } from "../widgets/dialog.js";
import { tell } from "../widgets/toast.js";
import { ownName } from "../words.js";
import { backup } from "./backup.js";
import { showHelp } from "./help.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

export function showSettings() {
  showDialog("settings", () => [
    menu(
      t("language"),
      /** @type {(typeof preferences.language)[]} */ (["auto", ...Object.keys(LANGUAGES)]),
      preferences.language,
      (language) => (language === "auto" ? t("language-auto") : LANGUAGES[language].name),
      (language) => {
        prefer({ language });
        loadLanguage().then(redraw, () => tell(t("language-failed"), "problem"));
      },
    ),
    choice(
      "strip",
      t("appearance"),
      THEMES,
      preferences.theme,
      (theme) => t(`appearance-${theme}`),
      (theme) => prefer({ theme }),
    ),
    preferenceToggle("coordinates"),
    preferenceToggle("numbers"),
    preferenceToggle("confirmTaps"),
    preferenceToggle("sound"),
    session.view?.child === null &&
      !IS_GUEST &&
      h(
        "button",
        { onclick: () => showChildSetup("current") },
        t("child-convert", { name: ownName(session.view) }),
      ),
    h("button", { onclick: showHelp }, t("help")),
    session.view && !IS_GUEST && !session.view.child?.locked && backup(),
  ]);
}
