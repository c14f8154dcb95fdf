// What a rule may ask about an opener's colors, as in generator/atlas/sheets/conditions.py.

/**
 * @typedef {object} Condition
 * @property {string} kind A mark for each tile that it names: a shade, or C for either color. After "=", all other
 *   tiles are gray. G0, G+ and C+ count tiles instead.
 * @property {number[]} places The tile of each mark.
 * @property {number} [least] For a kind that counts.
 */

// Simpler kinds come first, and so win ties.
const NAMING = " = C B G Y =Y =G =C CC BB GG YY GY CB GB YB =YY =GY =GG =CC CCC BBB =YYY".split(" ");
const COUNTS = Object.entries({ G0: [0], "G+": [2, 3], "C+": [2, 3, 4] });

/** @type {(shade: string, mark: string) => boolean} */
const meets = (shade, mark) => (mark === "C" ? shade !== "B" : shade === mark);

/**
 * Each tile's mark, or nothing where any shade will do.
 * @param {Condition} condition One that names tiles.
 * @param {number} length
 */
export function marksOf({ kind, places }, length) {
  const isOnly = kind[0] === "=";
  /** @type {string[]} */
  const marks = new Array(length).fill(isOnly ? "B" : "");
  for (const [at, place] of places.entries()) marks[place] = kind[at + Number(isOnly)];
  return marks;
}

/**
 * @param {Condition} condition
 * @param {number} length
 * @returns {(shades: string[]) => boolean}
 */
function testOf(condition, length) {
  const { kind, least } = condition;
  if (least !== undefined)
    return (shades) => {
      const count = shades.filter((shade) => meets(shade, kind[0])).length;
      return least ? count >= least : count === 0;
    };
  const marks = marksOf(condition, length);
  return (shades) => marks.every((mark, place) => !mark || meets(shades[place], mark));
}

/**
 * Every way to give each mark a tile of its own. Equal marks take theirs in order.
 * @param {string} marks
 * @param {number} length
 * @param {number[]} taken
 * @returns {Generator<number[]>}
 */
function* placings(marks, length, taken = []) {
  const at = taken.length;
  if (at === marks.length) return yield taken;
  for (let place = marks[at] === marks[at - 1] ? taken[at - 1] : 0; place < length; place++)
    if (!taken.includes(place)) yield* placings(marks, length, [...taken, place]);
}

/**
 * The conditions that pick out different colorings, "otherwise" first, each with the places of those that it picks.
 * @param {string[]} colorings
 * @param {number} length
 */
export function conditionsFor(colorings, length) {
  /** @type {Condition[]} */
  const all = [
    ...NAMING.flatMap((kind) => [...placings(kind.replace("=", ""), length)].map((places) => ({ kind, places }))),
    ...COUNTS.flatMap(([kind, counts]) => counts.map((least) => ({ kind, places: [], least }))),
  ];
  const shades = colorings.map((coloring) => [...coloring]);
  /** @type {Map<string, {condition: Condition, met: number[]}>} */
  const distinct = new Map();
  for (const condition of all) {
    const test = testOf(condition, length);
    const met = [...shades.keys()].filter((at) => test(shades[at]));
    if ((met.length || !condition.kind) && !distinct.has(String(met))) distinct.set(String(met), { condition, met });
  }
  return [...distinct.values()];
}
