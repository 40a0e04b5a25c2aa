import { t } from "./i18n.js";
import { tell } from "./widgets/toast.js";

const LARGEST_FILE_MB = 32;

/**
 * Whether this much can be sent. If not, the person is told.
 * @param {Blob} content
 */
export function fits(content) {
  const small = content.size <= LARGEST_FILE_MB * 2 ** 20;
  if (!small) tell(t("file-too-large", { limit: LARGEST_FILE_MB }), "problem");
  return small;
}

/**
 * Part of a file, or all of it. If it cannot be read, the person is told.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
export function toBase64(file, start = 0, end = file.size) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => {
      tell(t("file-unreadable", { name: file.name }), "problem");
      resolve(null);
    };
    reader.readAsDataURL(file.slice(start, end));
  });
}

/** @param {(file: File) => void} use */
export function chooseFile(use) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}
