// @ts-check
// Dealing and drawing games of The Floor.

import { centre, pick, svg, upTo } from "../engine/dom.js";

/** @typedef {{challenger: number, opponent: number, winner: number, loser: number}} Duel */
/**
 * @typedef {{owners: number[], duel?: Duel & {border: number[][]}}} Position An owner for every
 *   square, and the duel before.
 */

/**
 * The duels of one random game.
 * @param {number} size
 * @param {number[][]} edges
 * @returns {Duel[]}
 */
export function dealDuels(size, edges) {
  const rivals = upTo(size * size).map(() => /** @type {number[]} */ ([]));
  /** @type {(a: number, b: number) => unknown} */
  const join = (a, b) =>
    a !== b && !rivals[a].includes(b) && rivals[a].push(b) && rivals[b].push(a);
  /** @type {(list: number[], player: number) => unknown} */
  const drop = (list, player) => list.splice(list.indexOf(player), 1);
  for (const [a, b] of edges) join(a, b);
  const survivors = upTo(size * size);
  const duels = [];
  while (survivors.length > 1) {
    const challenger = pick(survivors);
    const opponent = pick(rivals[challenger]);
    const winner = pick([challenger, opponent]);
    const loser = winner === challenger ? opponent : challenger;
    drop(survivors, loser);
    for (const rival of rivals[loser]) {
      drop(rivals[rival], loser);
      join(rival, winner);
    }
    duels.push({ challenger, opponent, winner, loser });
  }
  return duels;
}

/**
 * The start, and the position after each duel.
 * @param {number} squares
 * @param {number[][]} edges
 * @param {Duel[]} duels
 * @returns {Position[]}
 */
export function positionsOf(squares, edges, duels) {
  let owners = upTo(squares);
  const sides = edges.flatMap(([a, b]) => [[a, b], [b, a]]);
  return [{ owners }].concat(duels.map((duel) => {
    const border = sides.filter(([a, b]) =>
      owners[a] === duel.challenger && owners[b] === duel.opponent
    );
    owners = owners.map((owner) => (owner === duel.loser ? duel.winner : owner));
    return { owners, duel: { ...duel, border } };
  }));
}

/**
 * A territory is its squares, plus the gaps that lie inside it.
 * @param {number} size
 * @param {number[]} owners
 * @param {number} player
 */
function territoryPath(size, owners, player) {
  /** @type {(row: number, col: number) => boolean} */
  const holds = (row, col) => col < size && owners[row * size + col] === player;
  /** @type {(row: number, col: number, rows: number, cols: number) => string} */
  const box = (row, col, rows, cols) =>
    `M${col * 100 + 11} ${row * 100 + 11}h${cols * 100 - 22}v${rows * 100 - 22}h${
      22 - cols * 100
    }z`;
  return owners.map((_, square) => {
    const [row, col] = [Math.floor(square / size), square % size];
    if (!holds(row, col)) return "";
    const [right, below] = [holds(row, col + 1), holds(row + 1, col)];
    if (right && below && holds(row + 1, col + 1)) return box(row, col, 2, 2);
    return box(row, col, 1, right ? 2 : 1) + box(row, col, below ? 2 : 1, 1);
  }).join("");
}

/**
 * `figures`, if given, has a text to write on each territory, in order of their first squares.
 * @param {number} size The number of columns.
 * @param {Position} position
 * @param {number} you
 * @param {string[]} [figures]
 */
export function drawFloor(size, { owners, duel }, you, figures) {
  /** @type {SVGElement[]} */
  const shapes = [...new Set(owners)].flatMap((player, i) => {
    const [x, y] = centre(size, player);
    const tone = player === you ? "ours-soft" : player === duel?.winner ? "theirs-soft" : "tile";
    const under = figures?.[i] ?? "";
    return [
      svg("path", {
        class: "pb-territory",
        style: `color: var(--pb-${tone})`,
        d: territoryPath(size, owners, player),
      }),
      svg(
        "text",
        { x, y: under ? y + 2 : y + 11, "font-size": 30, "font-weight": 600 },
        player === you ? "you" : `${player + 1}`,
      ),
      svg("text", { x, y: y + 25, "font-size": 18 }, under),
    ];
  });
  if (duel) {
    // Dots mark the border that has just gone, and one arrow crosses it.
    duel.border.forEach((pair, i) => {
      const [[x1, y1], [x2, y2]] = pair.map((square) => centre(size, square));
      const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
      const transform = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${angle})`;
      shapes.push(svg("path", { class: "pb-stroke pb-old-border", d: "M0 -42V42", transform }));
      if (i === 0) {
        shapes.push(svg("path", { class: "pb-stroke", d: "M-14 0H14M5 -8L14 0L5 8", transform }));
      }
    });
    const [x, y] = centre(size, duel.loser);
    shapes.push(
      svg("text", { class: "pb-out", x, y: y + 9, "font-size": 24 }, `${duel.loser + 1}`),
    );
  }
  return shapes;
}

/**
 * A square of a heat map. As in Python's, its colour compares with an even share.
 * @param {number[]} middle
 * @param {number} evenShares
 */
export function shadedSquare([x, y], evenShares) {
  const edge = evenShares - 1;
  const tone = Math.abs(edge) < 0.001 ? "muted" : edge > 0 ? "ours" : "theirs";
  const style = `fill: var(--pb-${tone}); fill-opacity: ${
    Math.min(0.08 + 1.3 * Math.abs(edge), 0.62)
  }`;
  return svg("rect", { x: x - 48, y: y - 48, width: 96, height: 96, style });
}
