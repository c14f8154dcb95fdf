import "./home/main.js";
