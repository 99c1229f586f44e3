async () => {
  // A page that has just been resized adjusts itself at the next frame.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = new Set();
  const SMALLEST = 17.9;
  const shown = (e) => e.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const quote = (text) => `"${text.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const outside = (a, b, slack) =>
    a.left < b.left - 2 || a.right > b.right + 2 || a.top < b.top - slack || a.bottom > b.bottom + slack;
  const scale = (text) => { const m = text.getScreenCTM(); return Math.hypot(m.a, m.b); };
  // A playing card is known by its shape, and its corners are exempt.
  const isCard = (svg) => {
    const { width, height } = svg.viewBox.baseVal?.width ? svg.viewBox.baseVal : svg.getBoundingClientRect();
    return width < 130 && height / width > 1.3 && height / width < 1.9;
  };
  const corner = (e, text) =>
    e.closest(".carte, [data-carte]") || (text.trim().length < 7 && e.closest("svg") && isCard(e.closest("svg")));

  function clipping(element, box, name, slack) {
    for (let e = element; e && e !== document.body; e = e.parentElement) {
      if (getComputedStyle(e).overflow === "visible") continue;
      if (outside(box, e.getBoundingClientRect(), slack)) return faults.add(`cut off: ${name}`);
    }
  }

  function texts(root, where = "") {
    const boxes = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const e = node.parentElement;
      if (!node.data.trim() || !shown(e) || e.closest("option, title, mjx-assistive-mml") || corner(e, node.data)) continue;
      if (e.matches("[data-defile]") && e.scrollHeight > e.clientHeight) continue; // a history
      if (e.closest("details:not([open])") && !e.closest("summary")) continue;
      const own = e.getBoundingClientRect();
      if (own.width <= 1 && own.height <= 1) continue; // for screen readers
      const name = quote(node.data) + where;
      const size = parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM ? scale(e) : 1);
      if (size < SMALLEST) faults.add(`${size.toFixed(1)} px: ${name}`);
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const box of range.getClientRects()) {
        if (box.width < 1) continue;
        if (node.data.trim() === node.data || !e.closest("pre, .code")) clipping(e, box, name, size / 4);
        const inset = box.height / 4; // a line's box is taller than its ink
        boxes.push({ e, node, name, left: box.left, right: box.right, top: box.top + inset, bottom: box.bottom - inset });
      }
    }
    return boxes;
  }

  function overlaps(boxes) {
    boxes.forEach((a, i) => {
      for (const b of boxes.slice(0, i)) {
        if (a.node === b.node) continue;
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 2 && down > 2 && a.name !== b.name) faults.add(`overlap: ${b.name} and ${a.name}`);
      }
    });
  }

  overlaps(texts(document.body));
  for (const e of [...document.body.querySelectorAll("*")].filter(shown)) {
    const style = getComputedStyle(e);
    const name = `<${e.localName} class="${e.getAttribute("class") ?? ""}">`;
    const extra = Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth);
    if (/auto|scroll/.test(style.overflow) && extra > 1 && !e.matches("[data-defile]"))
      faults.add(`needs a scroll of ${extra} px: ${name}`);
    if (!e.matches("img, button, input, select")) continue;
    const box = e.getBoundingClientRect();
    if (box.width <= 1) continue;
    clipping(e.parentElement, box, name, 2);
    if (e.matches("select, input:not([type=checkbox], [type=radio], [type=range])") && parseFloat(style.fontSize) < SMALLEST)
      faults.add(`${style.fontSize}: ${name}`);
    if (!e.matches("img")) continue;
    const where = ` in image ${quote(e.alt)}`;
    const source = e.src.startsWith("data:image/svg") ? await (await fetch(e.src)).text() : "";
    if (source.includes("<text")) {
      // Laid out for a moment at the image's size, away from the page's styles.
      const host = document.body.appendChild(document.createElement("div"));
      host.style = "all: initial; position: fixed; left: 0; top: 0";
      const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      host.attachShadow({ mode: "open" }).append(svg);
      if (!svg.hasAttribute("viewBox")) svg.setAttribute("viewBox", `0 0 ${e.naturalWidth} ${e.naturalHeight}`);
      svg.style.width = `${box.width}px`;
      svg.style.height = `${box.height}px`;
      overlaps(texts(svg, where));
      host.remove();
    } else if (!e.closest(".cartes") && box.width < 0.99 * (e.getAttribute("width") ?? e.naturalWidth)) {
      faults.add(`shrunk to ${Math.round(box.width)} px${where}`); // its text is 18 px at full size
    }
  }
  return [...faults];
}
