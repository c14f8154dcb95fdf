// The charts. They load on demand, as Plotly does.
export { showLengths } from "./lengths.js";
export { showWordsLeft } from "./words-left.js";
