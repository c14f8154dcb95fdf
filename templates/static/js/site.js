// What the build says about this edition, and its data files. It imports little, so that boot.js can start on the words.
import { DATA } from "./urls.js";

/**
 * @typedef {{field: string, label: string, digits: number, higher_is_better: boolean, meaning: string}} Metric
 * @typedef {object} BestOpener
 * @property {number} guess
 * @property {number | null} mean
 * @property {{total: number, worst: number, risk: number} | null} play With a mean. The risk is 0 without weights.
 * @property {number} bits
 * @property {boolean} isUnbeaten
 * @property {boolean} isProvenBest
 * @typedef {object} SiteData
 * @property {import("./engine/lexicon.js").LexiconData} lexicon
 * @property {string} game What the game is called.
 * @property {string[]} keyboard Its rows; none if there are too many tiles.
 * @property {string} list The name of the edition's answer list, which is the lexicon's first.
 * @property {boolean} isSearched
 * @property {number[][]} paged Runs of the openers that have a page.
 * @property {number[][]} studied Runs of the openers whose follow-ups are shipped.
 * @property {number} openersAFile
 * @property {Record<string, Record<"any" | "familiar", BestOpener>>} bestOpeners By mode.
 * @property {Metric[]} metrics
 * @property {number} rankingsBytes The file's size. A host that compresses it tells only the size that it sends.
 * @property {{openers: number[], game: number[]}} examples
 */

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();
const SILENCE_MS = 15_000;

/** Has boot.js find out whether a new deploy is the cause, and say so. */
export const reportLoadFailure = () => dispatchEvent(new Event("loadfailure"));

/**
 * A file may be gzipped, unless its host has taken that for an encoding and the browser has undone it.
 * @param {Blob} file
 */
async function parsed(file) {
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  const isPacked = first === 0x1f;
  return new Response(isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).json();
}

/**
 * Gives up on a connection that has gone silent, but not on one that is only slow.
 * @param {URL} address
 * @param {(bytes: number) => void} [onChunk]
 */
async function fetchJson(address, onChunk) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`${address} did not load (${response.status})`);
    const [reader, chunks] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      onChunk?.(read.value.length);
    }
    return parsed(new Blob(chunks));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * One of the build's JSON files, fetched once.
 * @param {string} name
 * @param {(bytes: number) => void} [onChunk] Only that of the call that starts the fetch is told.
 * @returns {Promise<any>}
 */
export function loadData(name, ending = ".json", onChunk = undefined) {
  const known = loaded.get(name);
  if (known) return known;
  const loading = fetchJson(new URL(name + ending, DATA), onChunk);
  loading.catch(() => {
    loaded.delete(name);
    reportLoadFailure();
  });
  loaded.set(name, loading);
  return loading;
}
