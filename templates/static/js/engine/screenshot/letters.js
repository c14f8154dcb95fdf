// How far each tile is from each letter of the alphabet.
/** @import { Shape } from "./shapes.js" */
/** @import { Tile } from "./tiles.js" */
import { interpolate, median } from "./pixels.js";
import { momentsOf, shapeDistance, shapeOf } from "./shapes.js";
import { hasLetter, SIDE } from "./tiles.js";

/**
 * @typedef {{letter: string, ink: Float32Array, shape: Shape}} Glyph One way to write a letter.
 * @typedef {object} Reading
 * @property {Map<string, number>} costs By letter, its distance less that of the nearest letter.
 * @property {number} distance That of the nearest letter.
 * @property {Shape | undefined} shape Undefined unless the whole letter shows.
 */

/** @type {(inks: Float32Array[]) => {x: number, y: number, height: number}} Where a typical letter stands. */
function placeOf(inks) {
  const all = inks.map(momentsOf);
  const [x, y, height] = /** @type {const} */ (["x", "y", "height"]).map((key) => median(all.map((one) => one[key])));
  return { x, y, height };
}

/**
 * Half a letter has no shape to go by. So each glyph is laid where the other tiles have their letters, and compared
 * with the pixels that show.
 * @type {(whole: Tile[], glyphs: Glyph[]) => (tile: Tile, shape: Shape, glyph: Glyph) => number}
 */
function partialDistance(whole, glyphs) {
  const [to, from] = [placeOf(whole.map(({ ink }) => ink)), placeOf(glyphs.map(({ ink }) => ink))];
  const scale = from.height / to.height;
  return (tile, shape, glyph) => {
    // A letter that was painted over would look most like the thinnest one.
    if (tile.shows === "blank") return 0;
    let [difference, seen, all] = [0, 0, 1e-9];
    for (let y = 0; y < SIDE; y += 2)
      for (let x = 0; x < SIDE; x += 2) {
        const laid = interpolate(glyph.ink, SIDE, from.x + (x - to.x) * scale, from.y + (y - to.y) * scale);
        all += laid;
        if (!tile.visible[y * SIDE + x]) continue;
        seen += laid;
        difference += (laid - tile.ink[y * SIDE + x]) ** 2;
      }
    const byPixels = (0.15 * difference) / to.height ** 2;
    // The shape is less bound to a font, so it takes over as more of the glyph would show.
    const trust = hasLetter(tile) ? Math.max(0, (seen / all - 0.8) / 0.25) : 0;
    return byPixels + (trust && trust * (shapeDistance(shape, glyph.shape) - byPixels));
  };
}

/**
 * @param {Tile[][]} rows
 * @param {Glyph[][]} cases The glyphs of the capitals, and of the small letters. A board has one or the other.
 * @returns {Reading[][]}
 */
export function readLetters(rows, cases) {
  const whole = rows.flat().filter(({ shows }) => shows === "letter");
  const shapes = new Map(whole.map((tile) => [tile, shapeOf(tile.ink)]));
  const misfits = cases.map((glyphs) =>
    [...shapes.values()].reduce(
      (sum, shape) => sum + glyphs.reduce((least, glyph) => Math.min(least, shapeDistance(shape, glyph.shape)), 1),
      0,
    ),
  );
  const glyphs = cases[misfits.indexOf(Math.min(...misfits))];
  const distanceOfPart = partialDistance(whole.length ? whole : rows.flat(), glyphs);

  /** @type {(tile: Tile) => Reading} */
  function read(tile) {
    const [shape, distances] = [shapes.get(tile), new Map()];
    const own = shape ?? shapeOf(tile.ink);
    for (const glyph of glyphs) {
      const distance = shape ? shapeDistance(shape, glyph.shape) : distanceOfPart(tile, own, glyph);
      distances.set(glyph.letter, Math.min(distance, distances.get(glyph.letter) ?? Infinity));
    }
    const distance = Math.min(...distances.values());
    return { costs: new Map([...distances].map(([letter, its]) => [letter, its - distance])), distance, shape };
  }
  return rows.map((row) => row.map(read));
}
