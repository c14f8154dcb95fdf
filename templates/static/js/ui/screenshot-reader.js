// From a file to the rows that it shows. screenshot.js loads this, and so all the reader's code, on first use.
/** @import { Glyph } from "../engine/screenshot/letters.js" */
/** @import { Screenshot } from "../engine/screenshot/read.js" */
import { InputProblem } from "../engine/input-problem.js";
import { readScreenshot } from "../engine/screenshot/read.js";
import { t } from "../engine/text.js";
import { giveWay } from "./pause.js";
import { drawGlyphs } from "./screenshot-glyphs.js";
import { lexicon } from "./this-site.js";

const MOST_MEGABYTES = 20;
const MOST_MEGAPIXELS = 25;
// A larger picture is scaled down towards this, but at most by half, since a desktop's tiles can be small.
const WORKING_PIXELS = 2_200_000;
const NO_PICTURE = t("This file could not be opened as a picture. Use a PNG or JPEG screenshot.");

/** @type {Promise<Glyph[][]> | undefined} */
let glyphs;

/** @type {<Result>(steps: Generator<void, Result>) => Promise<Result>} */
async function inSlices(steps) {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await giveWay(30);
  }
}

/**
 * An image element knows its size without decoding, which for a huge picture would take gigabytes.
 * The site's security policy allows it a data: address, but not a blob: one.
 * @type {(file: Blob) => Promise<number>}
 */
const pixelCount = (file) =>
  new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(new InputProblem(NO_PICTURE));
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    reader.onload = () => {
      image.src = String(reader.result);
    };
    reader.readAsDataURL(file);
  });

/** @param {Blob} file */
export async function openPicture(file) {
  if (file.size > MOST_MEGABYTES * 1e6 || (await pixelCount(file)) > MOST_MEGAPIXELS * 1e6)
    throw new InputProblem(
      t("This picture is too large. The limit is {megabytes} MB and {megapixels} megapixels.", {
        megabytes: MOST_MEGABYTES,
        megapixels: MOST_MEGAPIXELS,
      }),
    );
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputProblem(NO_PICTURE);
  });
  const scale = Math.max(0.5, Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height))));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

/**
 * What the picture shows, or a sentence on why it cannot be read.
 * @type {(file: Blob) => Promise<Screenshot | string>}
 */
export async function readFile(file) {
  try {
    const opening = openPicture(file);
    // The browser decodes on another thread meanwhile.
    glyphs ??= inSlices(drawGlyphs(lexicon));
    const picture = await opening;
    return await inSlices(readScreenshot(lexicon, picture, await glyphs));
  } catch (error) {
    if (error instanceof InputProblem) return error.message;
    reportError(error);
    return t("This picture could not be read.");
  }
}
