// @ts-check
// Our own drawing of any face in a deck. guess_who_pictures/_portraits.py has the same layers.

import { svg } from "../engine/dom.js";

const SKINS = ["#f6d3b3", "#e8b98f", "#d9a273"];
const CLOTHES = ["#4f8f6b", "#7d6bb0", "#c9625f", "#5c86a8"];
const HAIRS = { black: "#26242a", blond: "#e9c44d", red: "#d4571e", white: "#fbfbf8" };
const [BROWN, BLUE, ROSE, WHITE, EDGE] = ["#6f4526", "#1f7fe0", "#e5484d", "#fffffe", "#857c74"];
const [LINE, GOLD] = ["#23201f", "#f2c230"];

/** @type {[RegExp, string][]} Other words for what we can draw. */
const SYNONYMS = [
  [/_/g, " "],
  [/^hair(?: colou?r)?: (.*)/, "$1 hair"],
  [/^eyes?(?: colou?r)?: (.*)/, "$1 eyes"],
  [/^(?:(?:sex|gender): )?(?:f|female|woman|girl)$/, "female"],
  [/^(?:blonde|yellow) hair$/, "blond hair"],
  [/^(?:ginger|orange) hair$/, "red hair"],
  [/^gr[ae]y hair$/, "white hair"],
  [/^mustache$/, "moustache"],
];

const inOurWords = (/** @type {string} */ feature) =>
  SYNONYMS.reduce((words, [theirs, ours]) => words.replace(theirs, ours), feature.toLowerCase());

/**
 * Each layer is an outline's name, its fill and its stroke.
 * @param {number} number The face's place in its deck.
 * @param {string[]} features
 */
export function layersOf(number, features) {
  const words = features.map((feature) => inOurWords(feature.trim()));
  const has = (/** @type {string} */ feature) => words.includes(feature);
  const [skin, clothes] = [SKINS[number % SKINS.length], CLOTHES[number % CLOTHES.length]];
  const hair = Object.entries(HAIRS).find(([colour]) => has(`${colour} hair`))?.[1] ?? BROWN;
  const edge = [HAIRS.white, HAIRS.black].includes(hair) ? EDGE : "none";
  /** @type {[string, string, string, boolean][]} */
  const layers = [
    ["mane", hair, edge, has("female") || has("long hair")],
    ["tufts", hair, edge, has("bald")],
    ["shirt", clothes, "none", true],
    ["head", skin, "none", true],
    ["fringe", hair, edge, !has("bald")],
    ["cheeks", ROSE, "none", has("red cheeks")],
    ["beard", hair, "none", has("beard")],
    ["lips", skin, "none", has("beard")],
    ["hat", clothes, "none", has("hat")],
    ["earrings", GOLD, LINE, has("earrings")],
    ["whites", WHITE, "none", true],
    ["irises", has("blue eyes") ? BLUE : LINE, "none", true],
    ["glasses", "none", LINE, has("glasses")],
    ["low mouth", "none", LINE, true],
    ["moustache", hair, "none", has("moustache")],
    ["big nose", skin, LINE, has("big nose")],
  ];
  return layers.filter((layer) => layer[3]).map(([name, fill, stroke]) => [name, fill, stroke]);
}

/** @param {Record<string, string>} outlines @param {string[][]} layers */
export function portrait(outlines, layers) {
  const paths = layers.map(([outline, fill, stroke]) =>
    svg("path", { d: outlines[outline], fill, stroke })
  );
  return svg("svg", { viewBox: "0 0 60 60", "aria-hidden": "true", "stroke-width": 1.3 }, ...paths);
}
