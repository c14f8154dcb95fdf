// What a style sheet uses that some browser lacks.
import { parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that ignores one of these draws the page as well, or nearly. */
const OPTIONAL = new Set([
  "accent-color",
  "cursor",
  "resize",
  "field-sizing",
  "forced-color-adjust",
  "text-size-adjust",
  "text-wrap",
]);
const FUNCTION_GROUPS = [
  types,
  types.color,
  types.gradient,
  types.image,
  types["basic-shape"],
  types["easing-function"],
];

/** @type {(property: string, value: any) => [string, any][]} Each feature in a value, with its entry in the data. */
function featuresOf(property, value) {
  const found = [];
  if (property === "content" && value.children?.some((node) => node.value === "/"))
    found.push(['content: … / ""', properties.content.alt_text]);
  walk(value, ({ type, name, unit }) => {
    if (type === "Identifier") found.push([`${property}: ${name}`, properties[property]?.[name]]);
    if (type === "Function") found.push([`${name}()`, FUNCTION_GROUPS.find((group) => group[name])?.[name]]);
    if (type === "Dimension") found.push([`the unit ${unit}`, types.length[unit]]);
  });
  return found;
}

/**
 * @param {string} source
 * @param {Record<string, string>} browsers
 * @returns {{line: number, feature: string, browsers: string[]}[]}
 */
export function checkStyles(source, browsers) {
  const problems = [];
  const report = (node, feature, without) =>
    without.length && problems.push({ line: node.loc.start.line, feature, browsers: without });

  function checkBlock(block) {
    const declarations = block.children.toArray().filter(({ type }) => type === "Declaration");
    declarations.forEach((node, at) => {
      const { property, value } = node;
      if (OPTIONAL.has(property) || /^-[a-z]/.test(property)) return;
      const isWritten = (prefix) => declarations.some((other) => other.property === prefix + property);
      report(node, property, lacking(properties[property], browsers, isWritten));
      // A browser drops a value that it cannot read, and keeps the one before. With var() it cannot tell in time.
      const features = featuresOf(property, value);
      const isReadAtOnce = !property.startsWith("--") && !features.some(([name]) => name === "var()");
      const hasFallback = isReadAtOnce && declarations.slice(0, at).some((other) => other.property === property);
      if (hasFallback) return;
      const ignoring = lacking(properties[property], browsers);
      for (const [name, feature] of features)
        report(
          node,
          name,
          lacking(feature, browsers, isWritten).filter((browser) => !ignoring.includes(browser)),
        );
    });
  }

  walk(parse(source, { positions: true, parseCustomProperty: true }), (node) => {
    const { type, name } = node;
    if (type === "Block") checkBlock(node);
    if (type === "Atrule") report(node, `@${name}`, lacking(atRules[name], browsers));
    if (type === "Feature") report(node, `(${name})`, lacking(atRules.media[name], browsers));
    if (type === "NestingSelector") report(node, "&", lacking(selectors.nesting, browsers));
    if (/^Pseudo\w+Selector$/.test(type)) report(node, `:${name}`, lacking(selectors[name], browsers));
  });
  return problems;
}
