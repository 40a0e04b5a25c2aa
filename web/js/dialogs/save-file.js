// Hands the person a file: as a download, or else by the share sheet or the clipboard.

import { h } from "../dom.js";
import { toBase64 } from "../files.js";
import { t } from "../i18n.js";
import { closeDialog, showDialog } from "../widgets/dialog.js";
import { remark } from "../widgets/table.js";
import { tell } from "../widgets/toast.js";

/** Browsers inside other apps drop a download without a word. */
const IN_AN_APP = /MicroMessenger| QQ\/| Line\/|Weibo|DingTalk|Alipay|FBA[NV]|Instagram|; wv\)/;
/** A longer text can still be copied, but a phone would take too long to show it. */
const LONGEST_SHOWN = 200_000;

/**
 * @param {string} name
 * @param {string | Blob} content
 * @param {() => void} [onsaved]
 */
export function saveFile(name, content, onsaved) {
  const otherWays = () => showOtherWays(name, content, onsaved);
  if (IN_AN_APP.test(navigator.userAgent)) return void otherWays();
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  onsaved?.();
  // No browser says whether a download worked.
  tell(t("downloaded", { name }), "news", { label: t("download-missing"), act: otherWays });
}

/**
 * @param {string} name
 * @param {string | Blob} content
 * @param {() => void} [onsaved]
 */
async function showOtherWays(name, content, onsaved) {
  const isText = typeof content === "string";
  // Share sheets take only common types. Sparring knows a file by its contents, whatever its name.
  const file = isText
    ? new File([content], `${name}.txt`, { type: "text/plain" })
    : new File([content], name, { type: content.type });
  const picture = file.type === "image/png" && `data:image/png;base64,${await toBase64(file)}`;
  const canShare = navigator.canShare?.({ files: [file] });

  const share = () =>
    navigator.share({ files: [file] }).then(
      () => {
        closeDialog();
        onsaved?.();
      },
      ({ name }) => name === "AbortError" || tell(t("share-failed"), "problem"),
    );
  const copy = async () => {
    if (await copyText(String(content))) onsaved?.();
  };
  showDialog("save-otherwise", () => [
    remark(t(isText ? "save-text" : picture ? "save-picture" : "save-elsewhere")),
    picture && h("img.preview", { src: picture, alt: t("format-picture") }),
    isText &&
      content.length <= LONGEST_SHOWN &&
      h(
        "div.field.tall",
        null,
        h("textarea", { rows: 4, readonly: true, "aria-label": name, value: content }),
      ),
    h(
      "div.buttons",
      null,
      canShare && h("button.primary", { onclick: share }, t("share")),
      isText && h("button", { onclick: copy }, t("copy")),
    ),
  ]);
}

/**
 * Copies `text`, which the open dialog's read-only field shows, and says how that went.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell(t("copied"));
    return true;
  } catch {
    // A plain-http page has no clipboard, and an app may refuse it.
    const field = /** @type {HTMLInputElement | null} */ (
      document.querySelector("dialog [readonly]")
    );
    field?.select();
    tell(t(field ? "copy-by-hand" : "save-elsewhere"));
    return false;
  }
}
