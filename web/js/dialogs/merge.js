// Making one person of two profiles.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../session.js";
import { menu } from "../widgets/controls.js";
import { confirmThen, showDialog } from "../widgets/dialog.js";
import { remark } from "../widgets/table.js";
import { tell } from "../widgets/toast.js";
import { profileName } from "../words.js";

/** @import { ProfileName, View } from "../messages.js" */

/**
 * @param {View} view with at least two profiles
 * @param {(profile: ProfileName) => string} describe
 */
export function showMerge({ profiles, profile }, describe) {
  let into = profiles.find(({ id }) => id === profile) ?? profiles[0];
  const others = () => profiles.filter((other) => other !== into);
  let [from] = others();
  /** A player who was never named takes the other's name. */
  const named = () => (into.unnamed && !from.unnamed ? from : into);
  const ask = () => {
    const merged = () => tell(t("merged", { name: profileName(named()) }));
    confirmThen("merge", t("merge-question", { from: describe(from), into: describe(into) }), () =>
      attempt({ type: "merge_profiles", from: from.id, into: into.id }, merged),
    );
  };
  showDialog("profiles-merge", () => [
    remark(t("merge-help")),
    menu(
      t("merge-into"),
      profiles,
      into,
      describe,
      (chosen) => {
        [into, from] = [chosen, chosen === from ? into : from];
      },
      true,
    ),
    menu(
      t("merge-from"),
      others(),
      from,
      describe,
      (chosen) => {
        from = chosen;
      },
      true,
    ),
    named() !== into && remark(t("merge-unnamed", { unnamed: profileName(into), name: from.name })),
    h("button.primary", { onclick: ask }, t("merge")),
  ]);
}
