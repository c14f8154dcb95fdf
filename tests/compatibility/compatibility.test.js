// Holds the site's CSS and JavaScript to the browser versions in the README. `npm run check` runs it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { checkScript, ownNames } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { promisedBrowsers } from "./support.js";

const STATIC = new URL("../../templates/static/", import.meta.url);

const filesOf = (/** @type {string} */ suffix) =>
  readdirSync(STATIC, { recursive: true })
    .filter((name) => name.endsWith(suffix))
    .map((name) => ({ name, source: readFileSync(new URL(name, STATIC), "utf8") }));

function assertSupported(files, check) {
  assert.ok(files.length);
  const lines = files.flatMap(({ name, source }) =>
    check(source).map(({ line, feature, browsers }) => `${name}:${line}: ${feature} is not in ${browsers.join(", ")}`),
  );
  assert.ok(!lines.length, lines.join("\n"));
}

test("the promised browsers have all that the style sheets use", () => {
  assertSupported(filesOf(".css"), (source) => checkStyles(source, promisedBrowsers()));
});

test("the promised browsers have all that the scripts use", () => {
  const scripts = filesOf(".js");
  const own = ownNames(scripts.map(({ source }) => source));
  assertSupported(scripts, (source) => checkScript(source, promisedBrowsers(), own));
});

// Fixed, so that these cases stay true when the README's versions rise.
const OLD = { chrome: "121", firefox: "121", safari: "17" };
const named = (problems) => problems.map(({ feature, browsers }) => `${feature}: ${browsers}`).join("; ");

for (const [source, expected] of Object.entries({
  'a { content: "x" / "" }': 'content: … / "": Firefox 121,Safari 17',
  'a { content: "x"; content: "x" / "" }': "",
  'a { content: var(--x); content: var(--x) / "" }': 'content: … / "": Firefox 121,Safari 17',
  "a { print-color-adjust: exact }": "print-color-adjust: Chrome 121",
  "a { -webkit-print-color-adjust: exact; print-color-adjust: exact }": "",
  "a { --ink: light-dark(red, blue) }": "light-dark(): Chrome 121,Safari 17",
  "a:state(on) { color: red }": ":state: Firefox 121,Safari 17",
  "@starting-style { a { color: red } }": "@starting-style: Firefox 121,Safari 17",
}))
  test(source, () => assert.equal(named(checkStyles(source, OLD)), expected));

for (const [source, expected] of Object.entries({
  "requestIdleCallback(() => {})": "requestIdleCallback: Safari 17",
  "globalThis.requestIdleCallback?.(() => {})": "",
  "Promise.withResolvers()": "Promise.withResolvers: Safari 17",
  "URL.parse('a')": "URL.parse: Chrome 121,Firefox 121,Safari 17",
  "document.body.checkVisibility()": ".checkVisibility: Safari 17",
  "new Set().union(new Set())": ".union: Chrome 121,Firefox 121",
  "const mine = { union() {} }; mine.union()": "",
  "addEventListener('scrollend', () => {})": "the scrollend event: Safari 17",
}))
  test(source, () => assert.equal(named(checkScript(source, OLD, ownNames([source]))), expected));
