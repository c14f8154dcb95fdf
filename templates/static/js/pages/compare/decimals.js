// Figures side by side have no more decimals than tell them apart.

import { fixed } from "../../engine/numerals.js";

/** Figures closer than this are equal; the rankings have eight decimals. */
export const TIE = 2e-8;

/**
 * The fewest decimals, from `digits` up, with which unequal figures look unequal.
 * @param {number[]} figures
 * @param {(figure: number, digits: number) => string} written
 */
export function tellingDigits(figures, digits = 2, written = fixed) {
  const isBlurred = () =>
    figures.some((a) => figures.some((b) => a - b > TIE && written(a, digits) === written(b, digits)));
  while (digits < 8 && isBlurred()) digits++;
  return digits;
}

/** @param {number[]} figures */
export function distinct(figures, fewest = 2) {
  const digits = tellingDigits(figures, fewest);
  return figures.map((figure) => fixed(figure, digits));
}
