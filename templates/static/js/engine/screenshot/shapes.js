// A letter's shape, described so that its font, weight and size matter little: which way its edges run, and where.
import { interpolate } from "./pixels.js";
import { SIDE } from "./tiles.js";

/** @typedef {{edges: Float32Array, slimness: number}} Shape */

const SIZE = 28;
const ZONES = 6;
const DIRECTIONS = 8;
// In standard deviations of the ink. They change less with blur and serifs than a bounding box does.
const FRAME = 4.6;
const SLIMNESS_WEIGHT = 0.04;

/**
 * The center of the ink, and its standard deviations.
 * @param {Float32Array} ink
 */
export function momentsOf(ink) {
  let [mass, sumX, sumY, squaresX, squaresY] = [1e-9, 0, 0, 0, 0];
  for (let at = 0; at < ink.length; at++) {
    if (!ink[at]) continue;
    const x = at % SIDE;
    const y = (at - x) / SIDE;
    mass += ink[at];
    sumX += ink[at] * x;
    sumY += ink[at] * y;
    squaresX += ink[at] * x * x;
    squaresY += ink[at] * y * y;
  }
  const [x, y] = [sumX / mass, sumY / mass];
  const [width, height] = [Math.sqrt(squaresX / mass - x * x + 0.3), Math.sqrt(squaresY / mass - y * y + 0.3)];
  return { x, y, width, height };
}

/** @type {(ink: Float32Array) => Shape} */
export function shapeOf(ink) {
  const { x, y, width, height } = momentsOf(ink);
  // Condensed and wide letters are stretched to match, but an I stays slim.
  const longer = Math.max(width, height);
  const stepFor = (/** @type {number} */ size) => (FRAME / SIZE) * Math.max(size, Math.sqrt(0.6 * size * longer));
  const [stepX, stepY, middle] = [stepFor(width), stepFor(height), (SIZE - 1) / 2];
  const framed = new Float32Array(SIZE * SIZE);
  for (let row = 0, at = 0; row < SIZE; row++)
    for (let column = 0; column < SIZE; column++)
      framed[at++] = interpolate(ink, SIDE, x + (column - middle) * stepX, y + (row - middle) * stepY);

  const edges = new Float32Array(ZONES * ZONES * DIRECTIONS);
  for (let row = 1; row < SIZE - 1; row++)
    for (let column = 1; column < SIZE - 1; column++) {
      const at = row * SIZE + column;
      const falling = framed[at + SIZE + 1] - framed[at - SIZE - 1];
      const rising = framed[at - SIZE + 1] - framed[at + SIZE - 1];
      const across = 2 * (framed[at + 1] - framed[at - 1]) + falling + rising;
      const down = 2 * (framed[at + SIZE] - framed[at - SIZE]) + falling - rising;
      if (across || down) addEdge(edges, column, row, across, down);
    }
  const total = edges.reduce((sum, value) => sum + value, 1e-9);
  return { edges: edges.map((value) => Math.sqrt(value / total)), slimness: Math.log(height / width) };
}

/**
 * Shares an edge among the nearest zones and directions, so that a small shift makes a small difference.
 * @type {(edges: Float32Array, column: number, row: number, across: number, down: number) => void}
 */
function addEdge(edges, column, row, across, down) {
  const x = (column * (ZONES - 1)) / (SIZE - 1);
  const y = (row * (ZONES - 1)) / (SIZE - 1);
  const turn = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
  const strength = Math.sqrt(across * across + down * down);
  const first = Math.floor(turn) % DIRECTIONS;
  const second = (first + 1) % DIRECTIONS;
  const toSecond = turn - Math.floor(turn);
  for (let zoneY = Math.floor(y); zoneY < y + 1; zoneY++)
    for (let zoneX = Math.floor(x); zoneX < x + 1; zoneX++) {
      const zone = (zoneY * ZONES + zoneX) * DIRECTIONS;
      const share = strength * (1 - Math.abs(x - zoneX)) * (1 - Math.abs(y - zoneY));
      edges[zone + first] += share * (1 - toSecond);
      edges[zone + second] += share * toSecond;
    }
}

/**
 * From 0 for the same shape to about 0.5 for unlike letters.
 * @type {(one: Shape, other: Shape) => number}
 */
export function shapeDistance(one, other) {
  let shared = 0;
  for (let at = 0; at < one.edges.length; at++) shared += one.edges[at] * other.edges[at];
  return 1 - shared + SLIMNESS_WEIGHT * (one.slimness - other.slimness) ** 2;
}
