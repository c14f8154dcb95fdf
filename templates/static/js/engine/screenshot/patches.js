// The patches of one color in a picture. Every tile is such a patch, whatever its theme, with a letter for a hole.
/** @import { Box, Color, Picture } from "./pixels.js" */

/** @typedef {Box & {color: Color, area: number}} Patch */

const LEAST_AREA = 40;

/**
 * @param {Picture} picture
 * @param {Uint8Array} light The picture's brightness.
 * @param {number} tolerance How far a pixel's brightness may be from that of the patch's first pixel.
 */
export function findPatches({ width, height, data }, light, tolerance) {
  const taken = new Uint8Array(light.length);
  const hueTolerance = 12 + 3 * tolerance;

  /** @type {(seed: number) => Patch} */
  function flood(seed) {
    const seedRed = data[4 * seed] - data[4 * seed + 1];
    const seedBlue = data[4 * seed + 2] - data[4 * seed + 1];
    const joins = (/** @type {number} */ at) =>
      !taken[at] &&
      Math.abs(light[at] - light[seed]) <= tolerance &&
      Math.abs(data[4 * at] - data[4 * at + 1] - seedRed) <= hueTolerance &&
      Math.abs(data[4 * at + 2] - data[4 * at + 1] - seedBlue) <= hueTolerance;
    let [left, right, top, bottom, area, red, green, blue] = [width, 0, height, 0, 0, 0, 0, 0];
    const waiting = [seed];
    for (let start = waiting.pop(); start !== undefined; start = waiting.pop()) {
      if (taken[start]) continue;
      const y = Math.floor(start / width);
      const line = y * width;
      let stop = start + 1;
      while (start > line && joins(start - 1)) start--;
      while (stop < line + width && joins(stop)) stop++;
      let joinedAbove = false;
      let joinedBelow = false;
      for (let at = start; at < stop; at++) {
        const joinsAbove = y > 0 && joins(at - width);
        const joinsBelow = y < height - 1 && joins(at + width);
        if (joinsAbove && !joinedAbove) waiting.push(at - width);
        if (joinsBelow && !joinedBelow) waiting.push(at + width);
        joinedAbove = joinsAbove;
        joinedBelow = joinsBelow;
        taken[at] = 1;
        red += data[4 * at];
        green += data[4 * at + 1];
        blue += data[4 * at + 2];
      }
      area += stop - start;
      left = Math.min(left, start - line);
      right = Math.max(right, stop - line);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
    }
    const color = [red / area, green / area, blue / area];
    return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top, color, area };
  }

  // A patch that began on a blurred edge would have the color of neither side.
  const around = [-2, 2, -2 * width, 2 * width];
  const isFlat = (/** @type {number} */ at) =>
    around.every((step) => Math.abs(light[at + step] - light[at]) <= tolerance / 2);
  const patches = [];
  for (let y = 2; y < height - 2; y += 2)
    for (let at = y * width + 2; at < (y + 1) * width - 2; at += 2) {
      const patch = !taken[at] && isFlat(at) && flood(at);
      if (patch && patch.area >= LEAST_AREA) patches.push(patch);
    }
  return patches;
}
