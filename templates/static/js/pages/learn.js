import "./learn/main.js";
