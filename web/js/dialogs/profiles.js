import { face } from "../child/characters.js";
import { showChildSetup } from "../child/parent.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, send, session } from "../session.js";
import { iconButton } from "../widgets/controls.js";
import { closeDialog, confirmThen, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { nameForm } from "../widgets/name-form.js";
import { profileName } from "../words.js";
import { backup } from "./backup.js";

/** @import { ProfileName, View } from "../messages.js" */

export function showProfiles() {
  showDialog("profiles", () => {
    const { view } = session;
    return [
      h("p.remark", null, t("profiles-help")),
      h(
        "ul.profiles",
        null,
        view?.profiles.map((profile) => row(profile, view)),
      ),
      nameForm(
        t("profile-new"),
        t("profile-add"),
        "",
        (name) => attempt({ type: "add_profile", name }, closeDialog),
        false,
      ),
      h("button.with-face", { onclick: () => showChildSetup("new") }, face(0), t("child-add")),
      backup(),
    ];
  });
}

/**
 * @param {ProfileName} profile
 * @param {View} view
 */
function row(profile, view) {
  const { id } = profile;
  const name = profileName(profile);
  const current = id === view.profile;
  const choose = () =>
    current ? closeDialog() : attempt({ type: "switch_profile", id }, closeDialog);
  const rename = () =>
    showDialog("profile-rename", () =>
      nameForm(t("profile-name"), t("save"), profile.unnamed ? "" : profile.name, (name) =>
        attempt({ type: "rename_profile", id, name }, showProfiles),
      ),
    );
  const remove = () =>
    confirmThen("delete", t("profile-delete-question", { name }), () =>
      send({ type: "delete_profile", id }),
    );
  return h(
    "li",
    { key: id },
    h(
      "button.quiet.name",
      { "aria-current": current, onclick: choose },
      icon(current ? "check" : profile.child ? "star" : "profile"),
      h("span", null, name),
    ),
    iconButton("edit", t("rename-named", { name }), rename),
    iconButton("remove", t("delete-named", { name }), remove),
  );
}
