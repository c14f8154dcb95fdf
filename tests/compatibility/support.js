// The oldest browsers that the README promises, and what MDN's compatibility data says that they lack.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = { Chrome: ["chrome", "chrome_android"], Firefox: ["firefox"], Safari: ["safari", "safari_ios"] };

/** @returns {Record<string, string>} Versions, by the data's name for each browser. */
export function promisedBrowsers() {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  const entries = Object.entries(BROWSERS).flatMap(([name, ids]) => {
    const version = readme.match(new RegExp(`${name}\\s(\\d+(?:\\.\\d+)?)`))?.[1];
    if (!version) throw new Error(`README.md names no version of ${name}`);
    return ids.map((id) => [id, version]);
  });
  return Object.fromEntries(entries);
}

/** @type {(version: string | false | undefined, oldest: string) => boolean} */
const isBy = (version, oldest) =>
  typeof version === "string" &&
  version !== "preview" &&
  version.replace("≤", "").localeCompare(oldest.includes(".") ? oldest : `${oldest}.0`, "en", { numeric: true }) <= 0;

/**
 * Those of the browsers that lack a feature. A feature that the data does not know is lacked by none.
 * @param {any} feature An entry of the data.
 * @param {Record<string, string>} browsers
 * @param {(prefix: string) => boolean} isWritten Whether the code has the feature under this vendor's prefix too.
 */
export function lacking(feature, browsers, isWritten = () => false) {
  if (!feature?.__compat) return [];
  const has = (/** @type {[string, string]} */ [id, oldest]) =>
    [feature.__compat.support[id]]
      .flat()
      .some(
        ({ version_added, version_removed, prefix, flags, alternative_name }) =>
          isBy(version_added, oldest) &&
          !isBy(version_removed, oldest) &&
          !flags &&
          !alternative_name &&
          (!prefix || isWritten(prefix)),
      );
  return Object.entries(browsers)
    .filter((browser) => !has(browser))
    .map(([id, oldest]) => `${data.browsers[id].name} ${oldest}`);
}
