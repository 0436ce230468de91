// A figure's caption as lines of plain text, for a drawing that is saved apart from its page.

/** How each of MathML's arrangements is typed, given its parts. */
const TYPED = /** @type {Record<string, (parts: string[]) => string>} */ ({
  mfrac: (parts) => parts.map(grouped).join("/"),
  msup: (parts) => parts.map(grouped).join("^"),
  msub: (parts) => parts.map(grouped).join("_"),
  msubsup: ([base, below, above]) => `${grouped(base)}_${grouped(below)}^${grouped(above)}`,
  msqrt: (parts) => `√${grouped(parts.join(""))}`,
  mtr: (parts) => `${parts.join(" ")}; `,
});

/** @param {string} part */
const grouped = (part) => /^(\p{L}|[\d.]+)$/u.test(part) ? part : `(${part})`;

/** MathJax draws a formula with no text, but keeps it as MathML too. @type {(node: Node) => string} */
function textOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const parts = [...node.childNodes].map(textOf);
  const isBlock = node.matches("p, li, br, td, th");
  return TYPED[node.localName]?.(parts) ?? parts.join("") + (isBlock ? " " : "");
}

/** @param {Element} caption @param {string} font @param {number} width */
export function captionLines(caption, font, width) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = font;
  /** @type {string[]} */
  const lines = [];
  for (const word of textOf(caption).match(/[^ \n]+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && ruler.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
