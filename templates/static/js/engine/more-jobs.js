// The jobs that a look-up does without. They load when the first of them is asked for.
export * from "./pair-jobs.js";
export * from "./sheet-jobs.js";
export * from "./strategy-jobs.js";
