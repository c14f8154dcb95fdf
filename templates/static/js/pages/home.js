import "./home/look-up.js";
import "./home/rankings.js";
