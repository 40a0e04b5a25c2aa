import { h } from "../dom.js";
import { chooseFile, readFile } from "../files.js";
import { t } from "../i18n.js";
import { attempt, send, sends, session } from "../session.js";
import { iconButton } from "../widgets/controls.js";
import { closeDialog, confirmThen, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";

/** @import { ProfileName, View } from "../messages.js" */

/** @param {ProfileName} profile */
export function profileName({ name }) {
  return name || t("profile-unnamed");
}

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
      nameForm(t("profile-new"), t("profile-add"), "", (name) =>
        attempt({ type: "add_profile", name }, closeDialog),
      ),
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
      nameForm(t("profile-name"), t("save"), profile.name, (name) =>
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
      icon(current ? "check" : "profile"),
      h("span", null, name),
    ),
    iconButton("edit", t("profile-rename-named", { name }), rename),
    iconButton("remove", t("profile-delete-named", { name }), remove),
  );
}

/**
 * @param {string} label
 * @param {string} action
 * @param {string} initial
 * @param {(name: string) => void} submit
 */
function nameForm(label, action, initial, submit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
  };
  const input = h("input", { type: "text", name: "name", autocomplete: "off", value: initial });
  return h(
    "form.inline",
    { onsubmit },
    h("label.field", null, h("span", null, label), input),
    h("button", null, action),
  );
}

export function backup() {
  const restore = () =>
    chooseFile((file) => readFile(file, (base64) => send({ type: "import_all", base64 })));
  return h(
    "section.backup",
    null,
    h("h2", null, t("backup")),
    h("p.remark", null, t("backup-help")),
    h(
      "div.buttons",
      null,
      h("button", { onclick: sends({ type: "export_all" }) }, icon("save"), t("backup-export")),
      h("button", { onclick: restore }, icon("open"), t("backup-import")),
    ),
  );
}
