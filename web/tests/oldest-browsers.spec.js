import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { compatibility, isInAll, OLDEST } from "../tools/oldest-browsers.js";

const { css, javascript } = compatibility;
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The text of a folder's files of one kind, without comments. */
const sources = (folder, ending) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => read(`${folder}/${file}`).replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, ""))
    .join("\n");

/** The names that `pattern` finds in `text`, of those `features` that an oldest browser lacks. */
function lacking(text, pattern, features) {
  const names = new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
  return [...names].filter((name) => features[name]?.__compat && !isInAll(features[name]));
}

test("the oldest browsers know the CSS that matters @once", () => {
  const style = sources("../css", ".css");
  const functions = { ...css.types, ...css.types.color, ...css.types.gradient };
  const unknown = [
    ...lacking(style, /^ +([a-z-]+):/gm, css.properties),
    ...lacking(style, /:([a-z-]+)/g, css.selectors),
    ...lacking(style, /@([a-z-]+)/g, css["at-rules"]),
    ...lacking(style, /([a-z-]+)\(/g, functions),
  ];
  // The first two only add polish and speed, and the last is given with Safari's prefix too.
  const optional = ["-webkit-tap-highlight-color", "content-visibility", "user-select"];
  expect(unknown.sort()).toEqual(optional);
});

test("the oldest browsers have the methods that the page calls @once", () => {
  const script = sources("../js", ".js") + sources("../site", ".js");
  for (const type of ["Array", "Map", "Object", "Promise", "Set", "String"]) {
    expect(lacking(script, /\.(\w+)\(/g, javascript.builtins[type]), type).toEqual([]);
  }
});

test("the page and the guides name those browsers @once", () => {
  const { safari, chrome, firefox } = OLDEST;
  for (const path of ["../index.html", "../../docs/guide.md", "../../docs/guide.zh.md"]) {
    expect(read(path)).toMatch(
      new RegExp(`Safari ${safari}.+Chrome ${chrome}.+Firefox ${firefox}`),
    );
  }
});
