// Draws the site's alphabet in this device's fonts, for the screenshot reader to compare tiles with.
/** @import { Lexicon } from "../engine/lexicon.js" */
/** @import { Glyph } from "../engine/screenshot/letters.js" */
import { shapeOf } from "../engine/screenshot/shapes.js";
import { inkOf, SIDE } from "../engine/screenshot/tiles.js";

// Each line asks for one style of letter, by its names on Apple's systems, Windows, Android and Linux.
const FAMILIES = [
  '"Helvetica Neue", Arial, sans-serif',
  'Georgia, "Noto Serif", serif',
  'Menlo, Consolas, "DejaVu Sans Mono", monospace',
  'Verdana, "DejaVu Sans", sans-serif-condensed, system-ui',
  '"Avenir Next", "Segoe UI", "URW Gothic", system-ui',
];
const FONTS = ["bold", "normal"].flatMap((weight) => FAMILIES.map((family) => `${weight} 36px ${family}`));
// An alphabet of thousands gets fewer fonts.
const MOST_GLYPHS = 1500;
const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** @type {(lexicon: Lexicon) => [text: string, letter: string][]} Also the accented forms that a tile may show. */
function formsOf(lexicon) {
  // A letter that a short list lacks would otherwise pass for the one most like it.
  const latin = lexicon.alphabet.some((letter) => LATIN.includes(letter)) ? LATIN : "";
  const forms = new Set([...lexicon.alphabet, ...latin, ...[...lexicon.spellings.values()].join("")]);
  return [...forms].flatMap((form) => (lexicon.fold(form).length === 1 ? [[form, lexicon.fold(form)[0]]] : []));
}

/**
 * The glyphs of the capitals, and of the small letters. It yields after each font.
 * @param {Lexicon} lexicon
 * @returns {Generator<void, Glyph[][]>}
 */
export function* drawGlyphs(lexicon) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true })
  );
  pen.textAlign = "center";
  /** @type {(text: string, letter: string) => Glyph} */
  function draw(text, letter) {
    pen.clearRect(0, 0, SIDE, SIDE);
    pen.fillText(text, SIDE / 2, 0.72 * SIDE);
    const [{ data }, ink] = [pen.getImageData(0, 0, SIDE, SIDE), new Float32Array(SIDE * SIDE)];
    for (let at = 0; at < ink.length; at++) ink[at] = inkOf(data[4 * at + 3] / 255);
    return { letter, ink, shape: shapeOf(ink) };
  }
  const forms = formsOf(lexicon);
  const [capitals, small] = /** @type {Glyph[][]} */ ([[], []]);
  for (const font of FONTS.slice(0, Math.ceil(MOST_GLYPHS / 2 / forms.length))) {
    pen.font = font;
    for (const [form, letter] of forms) {
      const capital = lexicon.data.capitals[form] ?? (LATIN.includes(form) ? form.toUpperCase() : form);
      const glyph = draw(capital, letter);
      capitals.push(glyph);
      // Few games have small letters, so those get only the bold fonts.
      if (font.startsWith("bold")) small.push(capital === form ? glyph : draw(form, letter));
    }
    yield;
  }
  return [capitals, small];
}
