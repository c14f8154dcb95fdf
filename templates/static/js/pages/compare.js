import "./compare/main.js";
