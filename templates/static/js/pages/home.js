import { start } from "../ui/state.js";
import "./home/look-up.js";
import "./home/ranking-controls.js";
import "./home/pictures.js";
import "./home/suggestion.js";

await start();
