// @ts-check
// A figure's drawings as they now stand, in one SVG file that needs none of the page's styles.

(() => {
  "use strict";

  const SVG = "http://www.w3.org/2000/svg";
  const [WIDTH, MARGIN] = [480, 16];
  const INHERITED = [
    ["fill", "fill-opacity", "fill-rule", "paint-order", "shape-rendering", "visibility"],
    ["stroke", "stroke-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin"],
    ["stroke-dasharray", "stroke-dashoffset", "image-rendering"],
    ["font-family", "font-size", "font-style", "font-weight", "font-variant-numeric"],
    ["text-anchor", "dominant-baseline", "white-space"],
  ].flat();
  /** The properties that a shape does not inherit, each with its default. */
  const OWN = {
    "opacity": "1",
    "display": "inline",
    "text-decoration-line": "none",
    "vector-effect": "none",
  };

  /** @param {string} tag @param {Record<string, string | number>} attributes */
  function shape(tag, attributes = {}) {
    const made = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
    return made;
  }

  /** Drawing programs do not read a mixed colour, such as oklab(…). @param {string} value */
  function portable(value) {
    if (!/^(color|oklab|oklch|lab|lch)\(/.test(value)) return value;
    const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = value;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
  }

  /**
   * A copy with its styles written on it. What it inherits is left to its parent, so that a marker
   * still takes its colour from each place where it is used.
   * @param {SVGElement} original @param {CSSStyleDeclaration} [parent]
   */
  function resolved(original, parent) {
    const copy = /** @type {SVGElement} */ (original.cloneNode());
    const style = getComputedStyle(original);
    for (const name of copy.getAttributeNames()) {
      const isForThePage = /^(class|style|tabindex|role|aria-.*|data-.*)$/.test(name);
      if (isForThePage || INHERITED.includes(name)) copy.removeAttribute(name);
    }
    for (const name of INHERITED) {
      const value = style.getPropertyValue(name);
      const isStated = original.hasAttribute(name) || original.style.getPropertyValue(name);
      if (isStated || value !== parent?.getPropertyValue(name)) {
        copy.style.setProperty(name, portable(value));
      }
    }
    for (const [name, usual] of Object.entries(OWN)) {
      const value = style.getPropertyValue(name);
      if (value !== usual) copy.style.setProperty(name, value);
    }
    for (const child of original.childNodes) {
      copy.append(child instanceof SVGElement ? resolved(child, style) : child.cloneNode());
    }
    return copy;
  }

  /** The drawings, one above another, on the theme's paper. @param {SVGSVGElement[]} drawings */
  function sheet(drawings) {
    const title = shape("title");
    title.textContent = drawings[0].getAttribute("aria-label");
    const fill = getComputedStyle(drawings[0]).getPropertyValue("--pb-paper").trim();
    const parts = [title, shape("rect", { width: "100%", height: "100%", fill })];
    let top = MARGIN;
    for (const drawing of drawings) {
      const box = drawing.viewBox.baseVal;
      const height = Math.round(WIDTH * box.height / box.width);
      const overflow = getComputedStyle(drawing).overflowX;
      const copy = resolved(drawing);
      const place = { x: MARGIN, y: top, width: WIDTH, height, overflow };
      for (const [name, value] of Object.entries(place)) copy.setAttribute(name, `${value}`);
      parts.push(copy);
      top += height + MARGIN;
    }
    const width = WIDTH + 2 * MARGIN;
    const whole = shape("svg", { width, height: top, viewBox: `0 0 ${width} ${top}` });
    whole.append(...parts);
    return new XMLSerializer().serializeToString(whole);
  }

  /** @param {Element} figure */
  function drawingsIn(figure) {
    const all = [...figure.querySelectorAll("svg")];
    return all.filter((each) => each.matches(".pb-picture svg:not(svg *, [hidden] *, :empty)"));
  }

  /** @param {Element} figure @param {string} name */
  function save(figure, name) {
    const file = new Blob([sheet(drawingsIn(figure))], { type: "image/svg+xml" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  document.addEventListener("DOMContentLoaded", () => {
    const page = document.querySelector("article section")?.id || "figure";
    document.querySelectorAll(".pb-figure-tools").forEach((tools, index) => {
      const figure = /** @type {Element} */ (tools.parentElement);
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: "Save as SVG",
      });
      button.addEventListener("click", () => save(figure, `${page}-${index + 1}.svg`));
      tools.append(button);
      // A sentence can take a picture's place.
      const offer = () => button.hidden = !drawingsIn(figure).length;
      new MutationObserver(offer).observe(figure, { childList: true, subtree: true });
      offer();
    });
  });
})();
