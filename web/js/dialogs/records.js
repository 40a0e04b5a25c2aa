// Getting positions into the analysis board, and out of it.

import { picture } from "../board/picture.js";
import { h, valueFrom } from "../dom.js";
import { chooseFile, download, fits, toBase64 } from "../files.js";
import { t } from "../i18n.js";
import { attempt, send } from "../session.js";
import { closeDialog, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { remark } from "../widgets/table.js";
import { tell } from "../widgets/toast.js";
import { variantFields } from "../widgets/variant.js";
import { isBackup, offerImport } from "./backup.js";

/**
 * @import { AnalysisView, BoardView, Rule } from "../messages.js"
 * @typedef {{ rule?: Rule, size?: number }} Assumed what applies if the record does not say
 */

const LONGEST_NAME = 80;
const FORMATS = /** @type {const} */ (["sgf", "psq", "pos"]);

/**
 * @param {File} file
 * @param {Assumed} [assumed]
 */
export async function openFile(file, assumed) {
  if (await isBackup(file)) return offerImport(file);
  const base64 = fits(file) ? await toBase64(file) : null;
  if (base64 === null) return;
  attempt({ type: "open_file", base64, ...assumed }, ({ screen }) => {
    closeDialog();
    const id = screen.type === "analysis" && !screen.name && screen.origin.study;
    const name = [...file.name.replace(/\.\w+$/, "").trim()].slice(0, LONGEST_NAME).join("");
    if (id && name) send({ type: "rename_study", id, name });
  });
}

/**
 * @param {string} text a record, or a link that `showExport` made
 * @param {Assumed} [assumed]
 */
export function openText(text, assumed) {
  if (fits(new Blob([text]))) attempt({ type: "open_text", text, ...assumed }, closeDialog);
}

/** @param {Pick<BoardView, "game" | "rule" | "size">} board */
export function showOpen({ game, rule, size }) {
  const variant = { rule, size: game === "gomoku" ? size : 15 };
  let text = "";
  const oninput = (/** @type {Event} */ event) => {
    text = valueFrom(event);
  };
  const pick = () => chooseFile((file) => openFile(file, variant));
  const clear = () => attempt({ type: "new_board", ...variant }, closeDialog);
  showDialog("open-title", () => [
    h("button", { onclick: pick }, icon("open"), t("open-file")),
    remark(t("open-help")),
    h(
      "label.field.tall",
      null,
      h("span", null, t("open-paste")),
      h("textarea", { rows: 3, placeholder: "h8 i9 j10", spellcheck: "false", oninput }),
    ),
    h("button.primary", { onclick: () => openText(text, variant) }, t("open-text")),
    h("h3", null, t("open-variant")),
    variantFields(variant),
    h("button", { onclick: clear }, t("open-empty")),
  ]);
}

/**
 * @param {string} format
 * @param {() => void} save
 */
function formatButton(format, save) {
  const onclick = () => {
    closeDialog();
    save();
  };
  const help = h("small", null, t(`format-${format}-help`));
  return h("button.described", { onclick }, t(`format-${format}`), help);
}

/** @param {string} [id] a saved game, or else the record on screen */
function recordButtons(id) {
  return FORMATS.map((format) => formatButton(format, () => send({ type: "export", format, id })));
}

/** @param {string} id */
export function showRecordExport(id) {
  showDialog("export", () => recordButtons(id));
}

/** @param {AnalysisView} analysis */
export function showExport({ link }) {
  const address = `${location.origin}${location.pathname}#/analysis?${link}`;
  const field = h("input", { type: "text", readonly: true, value: address });
  showDialog("export", () => [
    recordButtons(),
    formatButton("picture", savePicture),
    h(
      "div.inline",
      null,
      h("label.field", null, h("span", null, t("link")), field),
      h("button", { onclick: () => copy(address) }, t("copy")),
    ),
  ]);
}

async function savePicture() {
  try {
    const board = /** @type {SVGSVGElement} */ (document.querySelector(".board .drawing"));
    download("sparring.png", await picture(board));
  } catch {
    tell(t("picture-failed"), "problem");
  }
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    tell(t("copied"));
  } catch {
    // A plain-http page has no clipboard.
    document.querySelector("dialog")?.querySelector("input")?.select();
    tell(t("copy-by-hand"));
  }
}
