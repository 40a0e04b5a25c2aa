// The part of Fluent (projectfluent.org) that the page's texts use: messages, variables,
// references to other messages, and selectors on a word or a number's plural category.

/**
 * @typedef {{ name: string, variants?: Map<string, Pattern> }} Placeable
 * @typedef {(string | Placeable)[]} Pattern
 * @typedef {Record<string, string | number>} Arguments
 */

const DEFAULT_VARIANT = "*";

/**
 * @param {string} source the text of an .ftl file
 * @returns {Map<string, Pattern>}
 */
export function parse(source) {
  const messages = source.replaceAll("\r", "").matchAll(/^([a-z][\w-]*) *=(.*(?:\n +.*)*)/gm);
  return new Map([...messages].map(([, id, body]) => [id, readPattern(tokenize(body))]));
}

/** @param {string} body */
function tokenize(body) {
  return body
    .trim()
    .split(/(\{ *\$?[\w-]+ *(?:\}|->)|\n *\*?\[[\w-]+\] *|\n *\})/)
    .filter(Boolean);
}

/**
 * Takes tokens up to the end of the message or of the enclosing variant.
 * @param {string[]} tokens
 * @returns {Pattern}
 */
function readPattern(tokens) {
  /** @type {Pattern} */
  const pattern = [];
  while (tokens.length > 0 && !/^\n *[*[}]/.test(tokens[0])) {
    const token = tokens.shift() ?? "";
    const [, name, end] = /^\{ *(\$?[\w-]+) *(\}|->)$/.exec(token) ?? [];
    if (!name) pattern.push(token.replace(/\n +/g, " "));
    else pattern.push(end === "}" ? { name } : { name, variants: readVariants(tokens) });
  }
  return pattern;
}

/** @param {string[]} tokens */
function readVariants(tokens) {
  /** @type {Map<string, Pattern>} */
  const variants = new Map();
  for (;;) {
    const [, star, key] = /(\*?)\[([\w-]+)\]/.exec(tokens.shift() ?? "") ?? [];
    if (!key) return variants;
    const pattern = readPattern(tokens);
    variants.set(key, pattern);
    if (star) variants.set(DEFAULT_VARIANT, pattern);
  }
}

/**
 * @param {Map<string, Pattern>} messages
 * @param {string} locale
 * @returns {(id: string, args?: Arguments) => string}
 */
export function formatter(messages, locale) {
  const plurals = new Intl.PluralRules(locale);
  const numbers = new Intl.NumberFormat(locale);

  /** @type {(pattern: Pattern, args: Arguments) => string} */
  const write = (pattern, args) =>
    pattern.map((part) => (typeof part === "string" ? part : fill(part, args))).join("");

  /** @type {(placeable: Placeable, args: Arguments) => string} */
  const fill = ({ name, variants }, args) => {
    if (!name.startsWith("$")) return format(name, args);
    const value = args[name.slice(1)] ?? missing(name);
    if (!variants) return typeof value === "number" ? numbers.format(value) : value;
    const category = typeof value === "number" ? plurals.select(value) : DEFAULT_VARIANT;
    const chosen = [String(value), category, DEFAULT_VARIANT].find((key) => variants.has(key));
    return write(variants.get(chosen ?? "") ?? [], args);
  };

  /** @type {(id: string, args?: Arguments) => string} */
  const format = (id, args = {}) => write(messages.get(id) ?? [missing(id)], args);
  return format;
}

/** @param {string} name */
function missing(name) {
  console.error(`no text for ${name}`);
  return name;
}
