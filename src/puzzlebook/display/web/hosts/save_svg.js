// A figure's picture and caption as an SVG file that needs none of the page's styles. A game is not
// offered: its tally, its key and its faces are not part of any one drawing.

import { button, download, filled, svg } from "../engine/dom.js";
import { captionLines } from "./caption_text.js";

const WIDTH = 512;

/**
 * The drawing on the theme's paper, in the theme's colours, with its caption below.
 * @param {SVGSVGElement} drawing @param {Element} caption
 */
function fileOf(drawing, caption) {
  const style = getComputedStyle(drawing);
  const { width, height } = drawing.viewBox.baseVal;
  const size = width / 32;
  const leading = 1.4 * size;
  const lines = captionLines(caption, `${size}px ${style.fontFamily}`, width);
  const margin = 0.03 * width;
  const across = width + 2 * margin;
  const down = height + lines.length * leading + 2 * margin;
  const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  for (const name of ["fill", "stroke-linejoin", "font-family"]) {
    copy.style.setProperty(name, style.getPropertyValue(name));
  }
  const viewBox = `${-margin} ${-margin} ${across} ${down}`;
  filled(copy, { viewBox, width: WIDTH, height: Math.round(WIDTH * down / across) }, []).prepend(
    svg("title", {}, drawing.ariaLabel ?? ""),
    svg("rect", { x: -margin, y: -margin, width: across, height: down, fill: "var(--pb-paper)" }),
  );
  const lettering = `fill: var(--pb-ink); font-size: ${size}px; text-anchor: middle`;
  const texts = lines.map((line, place) =>
    svg("text", { x: width / 2, y: height + (place + 1) * leading }, line)
  );
  copy.append(svg("g", { style: lettering }, ...texts));
  return new XMLSerializer().serializeToString(copy)
    .replace(/var\((--pb-[\w-]+)\)/g, (_, name) => style.getPropertyValue(name).trim());
}

/** @param {HTMLElement} figure @param {string} name Of the file. */
export function saveButton(figure, name) {
  const selector = ".picture .pb-picture > svg, .pb-frame > svg";
  const drawing = () => /** @type {SVGSVGElement} */ (figure.querySelector(selector));
  const caption = () => /** @type {Element} */ (figure.querySelector(".pb-caption"));
  const made = button("Save as SVG", () => {
    download(name, fileOf(drawing(), caption()), "image/svg+xml");
  });
  // A sentence or a game can take a picture's place.
  const offer = () => made.hidden = !drawing();
  new MutationObserver(offer).observe(figure, { childList: true, subtree: true });
  offer();
  return made;
}
