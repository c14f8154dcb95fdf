// Colors, and sampling a picture between its pixels.

/**
 * @typedef {{width: number, height: number, data: Uint8ClampedArray}} Picture Opaque, and laid out as an ImageData.
 * @typedef {number[]} Color Red, green and blue, from 0 to 255.
 * @typedef {{x: number, y: number, width: number, height: number}} Box Its x and y are those of its center.
 */

/** @type {(red: number, green: number, blue: number) => number} */
export const brightness = (red, green, blue) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** @type {(color: Color) => number} */
export const brightnessOf = ([red, green, blue]) => brightness(red, green, blue);

/** @type {(one: Color, other: Color) => number} */
export const colorDistance = (one, other) => Math.max(...one.map((value, at) => Math.abs(value - other[at])));

/** @type {(values: number[]) => number} */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @type {(colors: Color[]) => Color} */
export const medianColor = (colors) => [0, 1, 2].map((channel) => median(colors.map((color) => color[channel])));

/**
 * Undefined outside the picture.
 * @type {(picture: Picture, x: number, y: number) => Color | undefined}
 */
export function colorAt({ width, height, data }, x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2]];
}

/**
 * The value at a point between those of a plane that is `width` wide, and 0 outside it.
 * @type {(plane: ArrayLike<number>, width: number, x: number, y: number) => number}
 */
export function interpolate(plane, width, x, y) {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const at = top * width + left;
  if (left < 0 || top < 0 || left + 1 >= width || at + width + 1 >= plane.length) return 0;
  const upper = plane[at] + (plane[at + 1] - plane[at]) * (x - left);
  const lower = plane[at + width] + (plane[at + width + 1] - plane[at + width]) * (x - left);
  return upper + (lower - upper) * (y - top);
}

/**
 * The brightness of each pixel. JPEG keeps it far sharper than the hue.
 * @param {Picture} picture
 */
export function brightnessPlane({ data }) {
  const plane = new Uint8Array(data.length / 4);
  for (let at = 0; at < plane.length; at++) plane[at] = brightness(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
  return plane;
}
