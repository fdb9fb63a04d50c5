// The built styles, against MDN's tables of what each browser can do.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "@playwright/test";
import { parse, walk } from "css-tree";

const { css: tables } = createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;
const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");

const [, chrome, firefox, safari] = /Chrome (\d+), Firefox (\d+), Safari ([\d.]*\d)/.exec(read("../../../README.md"))!;
const promised = Object.entries({ chrome, firefox, safari, safari_ios: safari }) as [BrowserName, string][];

/** What is meant for one browser, or matters only in those that have it: a phone has no cursor, and only a phone enlarges text. */
const harmless = /^(:*-(webkit|moz)-|cursor|text-size-adjust)/;

/** Whether each promised browser has a feature, if need be by a prefix that is given. */
function isOldEnough(feature: Identifier | undefined, hasPrefix: (prefix: string) => boolean): boolean {
  const support = feature?.__compat?.support;
  if (!support) return true;
  return promised.every(([browser, version]) =>
    [support[browser] ?? []].flat().some((entry) => {
      const isWithin = (change: unknown) => parseFloat(String(change).replace("≤", "")) <= parseFloat(version);
      const usable = !entry.flags && !entry.alternative_name && (!entry.prefix || hasPrefix(entry.prefix));
      return usable && isWithin(entry.version_added) && !isWithin(entry.version_removed);
    }),
  );
}

/** Finds a function or a unit, which the tables keep below its type. */
function findType(name: string): Identifier | undefined {
  for (let level = [tables.types!]; level.length > 0;) {
    const found = level.find((table) => name in table);
    if (found) return found[name];
    level = level.flatMap((table) => Object.keys(table).flatMap((key) => (key === "__compat" ? [] : table[key]!)));
  }
}

/** Returns what a style sheet uses that some promised browser lacks. */
function tooNew(sheet: string): string[] {
  const found = new Set<string>();
  const check = (name: string, feature?: Identifier) => {
    if (!isOldEnough(feature, (prefix) => sheet.includes(name.replace(/\b/, prefix)))) found.add(name);
  };
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const property = this.declaration?.property;
    const values = property ? tables.properties![property] : undefined;
    if (node.type === "Declaration") check(node.property, tables.properties![node.property]);
    if (node.type === "Identifier") check(`${property}: ${node.name}`, values?.[node.name]);
    if (node.type === "Function") check(`${node.name}()`, values?.[node.name] ?? findType(node.name));
    if (node.type === "Dimension") check(node.unit, tables.types!.length![node.unit]);
    if (node.type === "PseudoClassSelector") check(`:${node.name}`, tables.selectors![node.name]);
    if (node.type === "PseudoElementSelector") check(`::${node.name}`, tables.selectors![node.name]);
    if (node.type === "NestingSelector") check("&", tables.selectors!.nesting);
    if (node.type === "Atrule") check(`@${node.name}`, tables["at-rules"]![node.name]);
    if (node.type === "Feature") check(`(${node.name})`, tables["at-rules"]![node.kind]?.[node.name]);
  });
  return [...found].filter((name) => !harmless.test(name));
}

test("the styles use nothing newer than the browsers that the README promises", () => {
  expect(tooNew(read("../dist/assets/app.css"))).toEqual([]);
});

test("the check knows each kind of novelty", () => {
  for (const [sheet, novelty] of Object.entries({
    "a:not(:has(b)){color:red}": ":has",
    "a::details-content{color:red}": "::details-content",
    "a{&:hover{color:red}}": "&",
    "a{field-sizing:content}": "field-sizing",
    "a{user-select:none}": "user-select",
    "a{grid-template-rows:subgrid}": "grid-template-rows: subgrid",
    "a{--ink:light-dark(#000,#fff)}": "light-dark()",
    "a{height:2lh}": "lh",
    "@starting-style{a{opacity:0}}": "@starting-style",
    "@media (scripting:none){a{color:red}}": "(scripting)",
  }))
    expect(tooNew(sheet), sheet).toContain(novelty);
  expect(tooNew("a:is(b){-webkit-user-select:none;user-select:none;height:min(1dvh,1em)}")).toEqual([]);
});
