// Draws the faces for a move. An opponent who knew them in advance could look at their own card,
// and tell how soon they will be found.

import { seeded } from "../engine/numbers.js";

export const SEEDS = 2 ** 31;

export const newSeed = () => Math.floor(Math.random() * SEEDS);

/**
 * A game from an older version has no seed, but its document's id is as random.
 * @param {{seed: number | null}} state
 * @param {Host} host
 */
export function seedOf({ seed }, { documentId = "" }) {
  const codes = [...documentId].map((letter) => letter.charCodeAt(0));
  return seed ?? codes.reduce((hash, code) => (31 * hash + code) % SEEDS, 0);
}

/**
 * The same lots each time that a game comes back to this many faces, and others at any other count.
 * @param {number} seed
 * @param {number} count
 */
export const lotsFor = (seed, count) => seeded(seed + count);

/**
 * One side of a question that splits off `size` faces, with each as likely as any other to be among
 * them. It is an unbroken run, and so easy to say: if the draw goes round the end, it is the rest.
 * @template T
 * @param {T[]} faces
 * @param {number} size
 */
export function drawRun(faces, size, random = Math.random) {
  const count = faces.length;
  if (2 * size === count) return faces.slice(0, size); // Either answer leaves as many.
  const start = Math.floor(random() * count);
  const end = start + size;
  return end > count ? faces.slice(end - count, start) : faces.slice(start, end);
}
