// Runs before a page's own scripts, for test_pseudo_locale.py.
{
  // Code, and what says that it is in another language or is a name.
  const UNTRANSLATED = "script, style, code, pre, [translate=no], body [lang], #js-plotly-tester";
  const SPOKEN = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "aria-roledescription",
    "title",
    "placeholder",
    "alt",
  ];
  const CHART_TEXT = /^(hovertemplate|hovertext|texttemplate|text|ticktext|ticksuffix|name|labels)$/;
  const seen = new Set();

  const chartTexts = (value, key = "") => {
    if (typeof value === "string") return CHART_TEXT.test(key) ? [value.replace(/%\{.*?\}|<.*?>|&\w+;/g, " ")] : [];
    if (Array.isArray(value)) return value.flatMap((item) => chartTexts(item, key));
    const entries = value?.constructor === Object ? Object.entries(value) : [];
    return entries.filter(([name]) => name !== "template").flatMap(([name, item]) => chartTexts(item, name));
  };

  const note = (node) => {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || element.closest(UNTRANSLATED)) return;
    if (node instanceof Text) seen.add(element.matches("noscript") ? node.data.replace(/<.*?>/g, "") : node.data);
    if (node !== element) return;
    for (const name of SPOKEN) seen.add(element.getAttribute(name) ?? "");
    if (element.matches("meta[name=description]")) seen.add(element.content);
    for (const child of element.childNodes) note(child);
  };

  // Text that comes and goes, as while a search runs, counts too.
  new MutationObserver((changes) => {
    for (const change of changes) for (const node of change.addedNodes) note(node);
  }).observe(document, { childList: true, subtree: true });

  window.textsSeen = () => {
    note(document.documentElement);
    for (const chart of document.querySelectorAll(".js-plotly-plot"))
      for (const text of chartTexts([chart.data, chart.layout])) seen.add(text);
    for (const element of document.querySelectorAll("main *:not(tbody *, svg *)"))
      for (const side of ["::before", "::after"])
        seen.add(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1] ?? "");
    return [...seen];
  };

  const named = (element) => {
    const own = `${element.localName}${element.classList.length ? `.${element.classList[0]}` : ""}`;
    return `${own} in #${element.closest("[id]")?.id ?? ""}`;
  };

  /** What cuts the text off at a side, or what it sticks out of. */
  const tooNarrow = (text) => {
    const range = new Range();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const passes = (box) => left < box.left - 2 || right > box.right + 2;
    if (!width || !text.parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return null;
    for (let around = text.parentElement; around !== document.body; around = around.parentElement) {
      const { overflowX, clipPath, color, fontSize } = getComputedStyle(around);
      const isUnseen = clipPath === "inset(50%)" || color === "rgba(0, 0, 0, 0)" || fontSize === "0px";
      if (isUnseen || overflowX === "auto" || overflowX === "scroll") return null;
      const isBound = overflowX !== "visible" || around.matches("button, label, td, th, dt, dd, li");
      if (isBound && passes(around.getBoundingClientRect())) return around;
    }
    return passes({ left: 0, right: innerWidth }) ? text.parentElement : null;
  };

  window.layoutFaults = () => {
    const faults = new Set();
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth) {
      const sticksOut = ({ left, right }) => left < -1 || right > page.clientWidth + 1;
      const parts = [...document.querySelectorAll("body *:not(svg *, .scroller *, #js-plotly-tester)")];
      const first = parts.find((part) => sticksOut(part.getBoundingClientRect()));
      faults.add(`the page scrolls sideways${first ? `, from ${named(first)}` : ""}`);
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const narrow = text.data.trim() && !text.parentElement.closest("#js-plotly-tester") && tooNarrow(text);
      if (narrow) faults.add(`${named(narrow)} is too narrow for “${text.data.trim().slice(0, 30)}”`);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const input of document.querySelectorAll("input[placeholder]")) {
      const { fontSize, fontFamily } = getComputedStyle(input, "::placeholder");
      pen.font = `${fontSize} ${fontFamily}`;
      const isCut = input.clientWidth && pen.measureText(input.placeholder).width > input.clientWidth;
      if (isCut) faults.add(`${named(input)} is too narrow for its placeholder`);
    }
    return [...faults];
  };
}
