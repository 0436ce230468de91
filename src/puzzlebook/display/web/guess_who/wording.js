// A question in words. A feature gets a sentence only if we are sure of its grammar.

const ADJECTIVES = ["bald", "female", "male"];
const ONE_THING = ["beard", "big nose", "hat", "moustache"];
const SOME_THINGS = [
  ...["black", "blond", "brown", "facial", "red", "white"].map((kind) => `${kind} hair`),
  ...["blue eyes", "earrings", "glasses", "red cheeks"],
];

/** @param {string} name @param {boolean} isTurned */
function sentenceFor(name, isTurned) {
  const words = name.toLowerCase();
  if (isTurned && words === "female") return "Are they male?";
  if (ADJECTIVES.includes(words)) return `Are they ${isTurned ? "not " : ""}${words}?`;
  if (ONE_THING.includes(words)) return `Do they have ${isTurned ? "no" : "a"} ${words}?`;
  if (SOME_THINGS.includes(words)) return `Do they have ${isTurned ? "no " : ""}${words}?`;
  if (name.endsWith("?") && !isTurned) return name;
}

/** @param {string} name Of a feature. @param {boolean} isTurned @returns {Wording} */
export function wordFeature(name, isTurned) {
  const sentence = sentenceFor(name, isTurned);
  if (sentence) return { label: sentence, asked: `“${sentence}”`, advice: `“${sentence}”` };
  const asked = `${isTurned ? "the opposite of" : "about"} “${name}”`;
  return { label: isTurned ? `Not “${name}”` : name, asked, advice: `Ask ${asked}.` };
}
