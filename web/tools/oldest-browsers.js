// The oldest browsers that the page works in, and what MDN's compatibility data says that they have.

import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const compatibility = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { safari: "15.5", chrome: "104", firefox: "114" };

/** @param {Feature} feature */
export function isInAll(feature) {
  return Object.entries(OLDEST).every(([browser, oldest]) => {
    const history = feature.__compat?.support[/** @type {keyof typeof OLDEST} */ (browser)];
    return [history ?? []].flat().some(({ version_added, prefix, flags, alternative_name }) => {
      const since = String(version_added).replace("≤", "");
      const isOldEnough = since.localeCompare(oldest, "en", { numeric: true }) <= 0;
      return version_added && isOldEnough && !prefix && !flags && !alternative_name;
    });
  });
}
