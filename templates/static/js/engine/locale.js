// How the site's language writes. A build in another language replaces this file: see `Conventions` in
// generator/site/translation/locales.py.

const MONTHS = "January February March April May June July August September October November December";

export const LOCALE = {
  code: "en-GB",
  decimal: ".",
  group: ",",
  group_size: 3,
  minus: "−",
  percent: "#%",
  joints: { plain: ", ", and: " and ", or: " or " },
  dates: MONTHS.split(" ").map((month) => `{day} ${month} {year}`),
};

/** @type {(count: number) => number} */
export const pluralForm = (count) => +(count !== 1);
