import { loadLanguage, t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../redraw.js";
import { send, session } from "../session.js";
import { choice, preferenceToggle, toggle } from "../widgets/controls.js";
import { showDialog } from "../widgets/dialog.js";
import { tell } from "../widgets/toast.js";

const LANGUAGES = /** @type {const} */ (["auto", "en", "zh"]);
const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

export function showSettings() {
  showDialog("settings", () => [
    choice(
      "strip",
      t("language"),
      LANGUAGES,
      preferences.language,
      (language) => t(`language-${language}`),
      (language) => {
        prefer({ language });
        loadLanguage().then(redraw, () => tell(t("language-failed"), "problem"));
      },
    ),
    choice(
      "strip",
      t("theme"),
      THEMES,
      preferences.theme,
      (theme) => t(`theme-${theme}`),
      (theme) => prefer({ theme }),
    ),
    preferenceToggle("coordinates"),
    preferenceToggle("numbers"),
    preferenceToggle("confirmTaps"),
    session.view && discreetToggle(session.view),
  ]);
}

/** @param {import("../messages.js").View} view */
export function discreetToggle({ discreet }) {
  return toggle(
    t("discreet"),
    discreet,
    (on) => send({ type: "discreet", on }),
    t("discreet-help"),
  );
}
