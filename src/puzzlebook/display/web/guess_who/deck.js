// A deck of faces, as the editor, the game and the adviser share it.

import { isBelow, upTo } from "../engine/numbers.js";
import { tidy } from "./read_table.js";
import { wordFeature } from "./wording.js";

export const MAX_FACES = 30;
export const MAX_FEATURES = 100;
export const DECK = "deck"; // The kind of document, and the topic under which the editor sends one.

/** @type {(set: number, face: number) => boolean} */
export const isIn = (set, face) => Boolean(set >> face & 1);

export const members = (/** @type {number} */ set) =>
  upTo(MAX_FACES).filter((face) => isIn(set, face));

export const setOf = (/** @type {number[]} */ faces) =>
  faces.reduce((set, face) => set | 1 << face, 0);

export const everyoneIn = (/** @type {Box} */ { names }) => 2 ** names.length - 1;

/** All that a solver needs, which is none of the names. @param {Box} box */
export const shapeOf = (box) => `${everyoneIn(box)} ${box.features.map(({ having }) => having)}`;

/** The names of a face's features. @param {Box["features"]} features @param {number} face */
export const looksOf = (features, face) =>
  features.filter(({ having }) => isIn(having, face)).map(({ name }) => name);

/** Whether this, which may come from a link, is well formed. @param {Box} box */
export const isBox = (box) =>
  box.names.length <= MAX_FACES && box.names.every((name) => typeof name === "string") &&
  box.features.length <= MAX_FEATURES &&
  box.features.every(({ name, having }) =>
    typeof name === "string" && isBelow(having, everyoneIn(box) + 1)
  );

/** @type {(box: Box) => Box} */
export const tidied = ({ names, features }) => ({
  names: names.map(tidy),
  features: features.map(({ name, having }) => ({ name: tidy(name), having })),
});

/** Until it is edited, a deck's ids are its places. @type {<B extends Box>(box: B) => B & Ids} */
export const withIds = (box) => ({
  faceIds: upTo(box.names.length),
  featureIds: upTo(box.features.length),
  ...box,
});

/** @param {Box & Ids} box */
export const hasIds = ({ names, features, faceIds, featureIds }) =>
  [...faceIds, ...featureIds].every(Number.isInteger) &&
  faceIds.length === names.length && featureIds.length === features.length;

/** At random, because a game may remember one that has left the deck. @param {Topic[]} ids */
export function newId(ids) {
  let id;
  do id = crypto.getRandomValues(new Uint16Array(1))[0]; while (
    id < 2 * MAX_FEATURES || ids.includes(id)
  );
  return id;
}

/** Just the fields of a deck's document, tidied. @param {Box} box */
export function asSaved(box) {
  const { faceIds, featureIds } = withIds(box);
  return { ...tidied(box), faceIds, featureIds };
}

/** What has to be mended before this is a deck, if anything. @param {Box} box */
export function problemWith({ names, features }) {
  if (names.length < 2) return "Add at least two names.";
  const lists = { face: names, feature: features.map(({ name }) => name) };
  for (const [what, list] of Object.entries(lists)) {
    const words = list.map((name) => name.toLowerCase());
    const repeated = list.find((_, place) => words.indexOf(words[place]) < place);
    if (list.includes("")) return `Give every ${what} a name.`;
    if (repeated) return `Two ${what}s are called “${repeated}”. Change one.`;
  }
  return "";
}

/**
 * A question for each feature. A column of two values, such as "sex: f" and "sex: m", has only one,
 * and the second value is its opposite.
 * @param {Box} box
 */
export function questionsIn(box) {
  /** @type {(feature: Box["features"][0], isTurned: boolean) => Question} */
  const ask = ({ name, having }, isTurned) => ({
    name,
    isTurned,
    having: isTurned ? having ^ everyoneIn(box) : having,
    ...wordFeature(name, isTurned),
  });
  /** @type {Map<string, Question & {opposite: Question}>} */
  const bySplit = new Map();
  for (const feature of box.features) {
    const { name, having } = feature;
    const key = `${Math.min(having, having ^ everyoneIn(box))} ${name.split(": ")[0]}`;
    const first = bySplit.get(key);
    if (!first) bySplit.set(key, { ...ask(feature, false), opposite: ask(feature, true) });
    else if (first.having !== having) first.opposite = ask(feature, false);
  }
  return [...bySplit.values()];
}
