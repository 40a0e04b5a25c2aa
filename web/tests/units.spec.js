import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, test } from "@playwright/test";
import { formatter, parse } from "../js/fluent.js";
import { sha256 } from "../js/sha256.js";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url), "utf8");
const LANGUAGES = readdirSync(new URL("../locales", import.meta.url)).map((file) => {
  const source = read(`../locales/${file}`);
  return { name: file.replace(".ftl", ""), source, messages: parse(source) };
});
const [en, zh] = ["en", "zh"].map((name) => LANGUAGES.find((it) => it.name === name).messages);

/**
 * @param {import("../js/fluent.js").Pattern} pattern
 * @returns {string[]}
 */
const names = (pattern) =>
  pattern.flatMap((part) =>
    typeof part === "string"
      ? []
      : [part.name, ...[...(part.variants?.values() ?? [])].flatMap(names)],
  );

test("all languages have the same messages, with the same arguments @once", () => {
  const outline = (/** @type {typeof en} */ messages) =>
    [...messages].map(([id, pattern]) => [id, new Set(names(pattern))]);
  for (const { name, messages } of LANGUAGES) expect(outline(messages), name).toEqual(outline(en));
});

/** Each variable of a pattern, and of the messages that it names, with every value worth trying. */
function trials(pattern, messages, found = new Map()) {
  for (const { name, variants = new Map() } of pattern.filter((part) => part.name)) {
    if (!name.startsWith("$")) trials(messages.get(name), messages, found);
    else {
      const words = [...variants.keys()].filter((key) => /^[a-z]/i.test(key));
      const known = found.get(name.slice(1)) ?? [0, 1, 2, 3, 1234.5, "{ $text }"];
      found.set(name.slice(1), [...new Set([...known, ...words])]);
    }
    for (const variant of variants.values()) trials(variant, messages, found);
  }
  return found;
}

test("the page's formatter writes every message as @fluent/bundle does @once", () => {
  for (const { name, source, messages } of LANGUAGES) {
    const resource = new FluentResource(source);
    expect(resource.body.map(({ id }) => id)).toEqual([...messages.keys()]);
    const bundle = new FluentBundle(name, { useIsolating: false });
    expect(bundle.addResource(resource)).toEqual([]);
    const t = formatter(messages, name);
    for (const [id, pattern] of messages) {
      const cases = [...trials(pattern, messages)].reduce(
        (cases, [key, values]) =>
          cases.flatMap((args) => values.map((it) => ({ ...args, [key]: it }))),
        [{}],
      );
      const theirs = (args) => bundle.formatPattern(bundle.getMessage(id).value, args);
      expect(
        cases.find((args) => t(id, args) !== theirs(args)),
        `${name}: ${id}`,
      ).toBeUndefined();
    }
  }
});

test("every code that a view can hold has a message @once", () => {
  const types = read("../js/messages.d.ts").replace(/\/\*\*.*?\*\//gs, "");
  const prefixes = {
    Notice: "notice",
    RecordFault: "fault",
    Reason: "reason",
    Habit: "habit",
    Nudge: "nudge",
    PuzzleState: "puzzle",
    Verdict: "verdict",
    Dropped: "dropped",
    StorageCause: "storage",
    Choice: "choice",
    OpeningRule: "opening-rule",
    OmittedPart: "omitted",
    DefenceResult: "defence",
    Shape: "pen",
  };
  const wordedElsewhere = ["fault-illegal"];
  for (const [type, prefix] of Object.entries(prefixes)) {
    const definition = new RegExp(`export type ${type} =[^;]*`).exec(types)?.[0] ?? "";
    const ids = [...definition.matchAll(/"(\w+)"(?!:)/g)].map(([, code]) => `${prefix}-${code}`);
    expect(ids.length, type).toBeGreaterThan(1);
    expect(ids.filter((id) => !en.has(id) && !wordedElsewhere.includes(id))).toEqual([]);
  }
});

test("messages choose by number and by word, and leave arguments as text @once", () => {
  const t = formatter(en, "en");
  expect(t("notice-imported", { profiles: 1, games: 1200 })).toBe(
    "Imported. New here: 1 player and 1,200 games. Ratings, puzzles and studies are up to date.",
  );
  expect(t("review-summary", { count: 0 })).toBe("No single move turned this game.");
  const count = t("habit-count", { times: 31, out_of: 38 });
  expect(t("habit-reacts", { after: "loss", reaction: "switch", count })).toBe(
    "After a loss you switched 31 times out of 38.",
  );
  expect(t("delete-named", { name: "{ $name }" })).toBe("Delete { $name }");
  expect(formatter(zh, "zh")("foul-point", { foul: "double_four" })).toBe("黑棋四四禁手");
});

test("SHA-256 agrees with Node's across the block boundaries @once", () => {
  for (let length = 0; length < 200; length++) {
    const text = "rock:0123456789abcdef布".repeat(10).slice(0, length);
    expect(sha256(text)).toBe(createHash("sha256").update(text).digest("hex"));
  }
});
