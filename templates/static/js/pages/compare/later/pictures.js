// The charts, and the games behind them. They load on demand, as Plotly does.
export { showLengths } from "./lengths.js";
export { playOut } from "./play-out.js";
export { showWordsLeft } from "./words-left.js";
