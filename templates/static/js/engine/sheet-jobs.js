// The job for sheets of a few rules.
export { sheets } from "./sheet/series.js";
