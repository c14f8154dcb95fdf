import { start } from "../ui/state.js";
import "./home/look-up.js";
import "./home/rankings.js";
import { prepareToPrint } from "../ui/when-needed.js";
import "./home/axes.js";
import "./home/suggestion.js";

start();
// A phone is here for the look-up, and is spared the download.
if (matchMedia("(min-width: 48rem)").matches) prepareToPrint();
