// Importing a backup: first what it would do, and the person's choices about that.

import { h } from "../dom.js";
import { toBase64 } from "../files.js";
import { pendingHandOver } from "../hand-over.js";
import { t } from "../i18n.js";
import { noteImport } from "../reminders.js";
import { report } from "../reports.js";
import { attempt, session } from "../session.js";
import { menu, toggle } from "../widgets/controls.js";
import { closeDialog, showDialog } from "../widgets/dialog.js";
import { remark } from "../widgets/table.js";
import { activityText, importedThings, profileName } from "../words.js";

/** @import { ArrivingProfile, ImportChoices, ImportPlan, Notice } from "../messages.js" */

/** A backup may be far larger than one message. */
const PART_BYTES = 4 * 2 ** 20;

/** @param {File} file */
export async function isBackup(file) {
  const start = await file.slice(0, 200).text().catch(String);
  return /^\s*\{\s*"sparring"/.test(start);
}

/**
 * For a file that may still be on its way when the device is handed to a child.
 * @param {File} file
 */
export function reportIfLocked({ name }) {
  return (/** @type {Pick<Notice, "code">} */ { code }) => {
    if (code === "locked") report(t("upload-cut-short", { name }));
    return code === "locked";
  };
}

/** @param {File} file */
export async function offerImport(file, offset = 0) {
  const end = offset + PART_BYTES;
  const base64 = await toBase64(file, offset, end);
  if (base64 === null) return;
  attempt(
    { type: "import_part", offset, base64, last: end >= file.size, preview: true },
    (_, answer) => {
      if (answer?.type !== "import_plan") offerImport(file, end);
      else if (pendingHandOver()) reportIfLocked(file)({ code: "locked" });
      else showPlan(file, answer.plan);
    },
    reportIfLocked(file),
  );
}

/**
 * @param {File} file
 * @param {ImportPlan} plan
 */
function showPlan(file, plan) {
  /** @type {ImportChoices} */
  const choices = { joins: {}, leave_out_deleted: true };
  let isSent = false;
  const finish = () => {
    if (isSent) return;
    isSent = true;
    closeDialog();
    attempt(
      { type: "finish_import", choices },
      ({ notice }) => notice && "studies" in notice && noteImport(notice.games + notice.studies),
      reportIfLocked(file),
    );
  };
  const bringBack = (/** @type {boolean} */ on) => {
    choices.leave_out_deleted = !on;
  };
  const content = () => {
    const joined = Object.keys(choices.joins).length;
    const { added, updated } = importedThings({
      ...plan.counts,
      profiles: plan.counts.profiles - joined,
    });
    const deleted = importedThings(plan.deleted).added;
    return [
      added && h("p", null, t("import-adds", { what: added })),
      updated && h("p", null, t("import-updates", { what: updated })),
      !added && !updated && h("p", null, t("import-adds-nothing")),
      plan.skipped > 0 && h("p.failed", null, t("import-skips", { skipped: plan.skipped })),
      h(
        "ul.arriving",
        null,
        plan.profiles.map((arriving) => arrivingRow(arriving, plan.may_join, choices)),
      ),
      joined > 0 && remark(t("import-join-help")),
      deleted &&
        toggle(
          t("import-bring-back"),
          !choices.leave_out_deleted,
          bringBack,
          t("import-deleted", { what: deleted }),
        ),
      remark(t("import-keeps")),
      h(
        "div.buttons",
        null,
        h("button", { onclick: closeDialog }, t("cancel")),
        h("button.primary", { onclick: finish }, t("backup-import")),
      ),
    ];
  };
  showDialog("backup-import", content, () => {
    if (!isSent && pendingHandOver()) reportIfLocked(file)({ code: "locked" });
  });
}

/**
 * @param {ArrivingProfile} arriving
 * @param {string[]} mayJoin
 * @param {ImportChoices} choices edited in place
 */
function arrivingRow(arriving, mayJoin, { joins }) {
  const { profile, is_known, was_deleted } = arriving;
  const [id, name] = [profile.id, profileName(profile)];
  const status = is_known ? "import-known" : was_deleted ? "import-was-deleted" : "import-new";
  const label = (/** @type {string} */ own) => {
    const here = session.view?.profiles.find(({ id }) => id === own);
    return here ? t("import-same-as", { name: profileName(here) }) : t("import-someone-else");
  };
  const join = (/** @type {string} */ own) => {
    if (own) joins[id] = own;
    else delete joins[id];
  };
  return h(
    "li.stack",
    { key: id },
    h(
      "p",
      null,
      h("strong", null, name),
      h("small", null, `${activityText(arriving)} · ${t(status)}`),
    ),
    status === "import-new" &&
      mayJoin.length > 0 &&
      menu(t("import-who", { name }), ["", ...mayJoin], joins[id] ?? "", label, join, true),
  );
}
