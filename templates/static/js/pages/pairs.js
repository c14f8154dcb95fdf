import "./pairs/main.js";
