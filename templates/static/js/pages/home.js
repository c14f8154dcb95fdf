import { start } from "../ui/state.js";
import "./home/look-up.js";
import "./home/rankings.js";

start();
