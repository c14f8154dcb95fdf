// What a script uses that some browser lacks.
//
// It goes by names, not types: `thing.member` is reported when no interface has such a member in every browser. For the
// language's own objects, tsconfig.json's `lib` catches the rest. `?.` marks a use that can do without.
import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { data, lacking } from "./support.js";

const OWNERS = { ...data.api, ...data.javascript.builtins };
const LANGUAGE = { ecmaVersion: 2023, sourceType: "module", locations: true };

/** @type {Map<string, any[]>} The entries of every interface's member of each name. */
const members = new Map();
for (const owner of Object.values(OWNERS))
  for (const [name, feature] of Object.entries(owner)) members.set(name, [...(members.get(name) ?? []), feature]);

/**
 * The names that the scripts, their JSDoc and so the site's data give to things of their own.
 * @param {string[]} sources
 */
export function ownNames(sources) {
  const names = new Set();
  for (const source of sources) {
    full(parse(source, LANGUAGE), (node) => {
      if (node.key) names.add(node.key.name);
      if (node.object?.type === "ThisExpression") names.add(node.property.name);
    });
    for (const [comment] of source.matchAll(/\/\*\*.*?\*\//gs))
      for (const [, field, property] of comment.matchAll(/(\w+)\??:|@property .*\} \[?(\w+)/g))
        names.add(field ?? property);
  }
  return names;
}

/**
 * @param {string} source
 * @param {Record<string, string>} browsers
 * @param {Set<string>} own
 * @returns {{line: number, feature: string, browsers: string[]}[]}
 */
export function checkScript(source, browsers, own) {
  const problems = [];
  function report(node, feature, candidates = []) {
    const [without] = candidates.map((entry) => lacking(entry, browsers)).sort((a, b) => a.length - b.length);
    if (without?.length) problems.push({ line: node.loc.start.line, feature, browsers: without });
  }
  const isOptional = (node, parent) => parent.optional && (parent.callee === node || parent.object === node);

  const tree = parse(source, LANGUAGE);
  const declared = new Set();
  ancestor(tree, {
    VariablePattern: (node) => declared.add(node.name),
    ImportDeclaration: (node) => node.specifiers.map(({ local }) => declared.add(local.name)),
  });
  ancestor(tree, {
    Identifier(node) {
      if (!declared.has(node.name)) report(node, node.name, [OWNERS[node.name] ?? data.api.Window[node.name]]);
    },
    MemberExpression(node, path) {
      if (node.computed || node.property.type !== "Identifier" || isOptional(node, path.at(-2))) return;
      const { name } = node.property;
      const global = node.object.name && !declared.has(node.object.name) ? node.object.name : "";
      const owner = OWNERS[global.replace(/^./, (first) => first.toUpperCase())];
      const exact = owner?.[`${name}_static`] ?? owner?.[name];
      if (node.object.property?.name === "style")
        report(node, `style.${name}`, [data.css.properties[name.replace(/[A-Z]/g, "-$&").toLowerCase()]]);
      else if (exact) report(node, `${global}.${name}`, [exact]);
      else if (!own.has(name)) report(node, `.${name}`, members.get(name));
    },
    CallExpression(node) {
      const event = node.arguments[0]?.value;
      if ((node.callee.property ?? node.callee).name === "addEventListener")
        report(node, `the ${event} event`, members.get(`${event}_event`));
    },
  });
  return problems;
}
