import { face } from "../child/characters.js";
import { showChildSetup } from "../child/parent.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, send, session } from "../session.js";
import { iconButton } from "../widgets/controls.js";
import { closeDialog, confirmThen, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { nameForm } from "../widgets/name-form.js";
import { activityText, profileName } from "../words.js";
import { showMerge } from "./merge.js";

/** @import { Activity, ProfileName, View } from "../messages.js" */

/** @type {Activity[]} */
let activities = [];

/** @param {ProfileName} profile */
function activityOf(profile) {
  const activity = activities.find(({ id }) => id === profile.id);
  return activity ? activityText(activity) : "";
}

/** @param {ProfileName} profile */
function describe(profile) {
  const [name, activity] = [profileName(profile), activityOf(profile)];
  return activity ? t("profile-described", { name, activity }) : name;
}

export function showProfiles() {
  attempt({ type: "activity" }, (_, answer) => {
    activities = answer?.type === "activity" ? answer.profiles : [];
  });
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
      view &&
        view.profiles.length > 1 &&
        h("button", { onclick: () => showMerge(view, describe) }, t("profiles-merge")),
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
    confirmThen("delete", t("profile-delete-question", { name: describe(profile) }), () =>
      send({ type: "delete_profile", id }),
    );
  return h(
    "li",
    { key: id },
    h(
      "button.quiet.name",
      {
        "aria-current": current,
        "aria-label": name,
        "aria-description": activityOf(profile),
        onclick: choose,
      },
      icon(current ? "check" : profile.child ? "star" : "profile"),
      h("span", null, name, h("small", null, activityOf(profile))),
    ),
    iconButton("edit", t("rename-named", { name }), rename),
    iconButton("remove", t("delete-named", { name }), remove),
  );
}
