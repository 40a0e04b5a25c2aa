import { formatter, parse } from "./fluent.js";
import { preferences } from "./preferences.js";

const LOCALES = { en: "en", zh: "zh-Hans" };

let locale = LOCALES.en;

/** The text of a message in the current language. */
export let t = formatter(new Map(), locale);

/** The language in use. */
export function language() {
  return locale === LOCALES.zh ? "zh" : "en";
}

/** @returns {keyof typeof LOCALES} */
function wantedLanguage() {
  const wishes = [preferences.language, ...navigator.languages];
  const known = wishes.map((tag) => tag.split("-")[0]).find((language) => language in LOCALES);
  return known === "zh" ? "zh" : "en";
}

/** Loads the chosen language, or the first of the browser's that the page speaks. */
export async function loadLanguage() {
  const language = wantedLanguage();
  const response = await fetch(new URL(`../locales/${language}.ftl`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const messages = parse(await response.text());
  locale = LOCALES[language];
  t = formatter(messages, locale);
  document.documentElement.lang = locale;
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/** @param {number} milliseconds since 1970 */
export function dateAndTime(milliseconds) {
  const date = new Date(milliseconds);
  if (Number.isNaN(date.getTime())) return "";
  const regional = navigator.languages.find((tag) => tag.startsWith(locale.slice(0, 2)));
  return date.toLocaleString(regional ?? locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat(locale).format(items);
}
