// Reads Guess Who's documents of version 3 and before. A game stored its boards, and now has a
// record that begins at them. A deck had no ids.

import { findDocument } from "../engine/library.js";
import { isBelow } from "../engine/numbers.js";
import { everyoneIn, MAX_FEATURES, members, questionsIn, withIds } from "./deck.js";
import { askingOf } from "./looks_boards.js";
import { identified } from "./read_names.js";
import { MINE, THEIRS } from "./record.js";

/** @type {(side: number, faces: number[]) => Recorded[]} */
const putDown = (side, faces) => faces.map((face) => ({ side, face, isUp: false }));

/** A game that has a turn but no word of its deal had separate draws. @param {Fields} old */
const withDeal = (old) => ({ isOnePack: "turn" in old ? false : null, ...old });

/** @param {string[]} names @param {string[]} knownNames @param {Topic[]} ids Of those. */
function matchedIds(names, knownNames, ids) {
  const known = knownNames.map((name, place) => ({ name, id: Number(ids[place]) }));
  const unused = Math.max(MAX_FEATURES, ...known.map(({ id }) => id)) + 1;
  return identified(names, known, unused).map(({ id }) => id);
}

/**
 * @param {Fields} old
 * @param {Fields} [other] The same deck at another time, whose ids it should share.
 */
export function upgradeDeck(old, other) {
  if (!old.names || !old.features) return old;
  const box = /** @type {Box} */ (old);
  if (!other?.faceIds) return withIds(box);
  const featuresOf = (/** @type {Box} */ { features }) => features.map(({ name }) => name);
  const known = /** @type {Box & Ids} */ (other);
  return {
    ...box,
    faceIds: matchedIds(box.names, known.names, known.faceIds),
    featureIds: matchedIds(featuresOf(box), featuresOf(known), known.featureIds),
  };
}

/** A game of the adviser for any split. @param {Fields} old */
export function upgradeTableGame({ out = [], tapped = [], unused: _, ...old }) {
  return { ...withDeal(old), record: putDown(MINE, [...out, ...tapped]) };
}

/** A game of the adviser by looks. @param {Fields} fields @param {Deck & Ids} usual */
export function upgradeLooksGame({ mine, theirs, tapped = [], asked = "", ...old }, usual) {
  const own = old.deck && upgradeDeck(old.deck, findDocument(old.deck.id ?? "")?.fields);
  /** @type {Deck & Ids} */
  const deck = own ?? usual;
  const everyone = everyoneIn(deck);
  const idOf = (/** @type {number} */ place) => deck.faceIds[place];

  function missingFrom(standing = everyone) {
    if (!isBelow(standing, everyone + 1)) throw new RangeError("a board of another deck");
    return members(everyone & ~standing).map(idOf);
  }

  // "¬" marked the opposite question, and a lack, such as "pet: none", was asked that way already.
  const name = asked.replace(/^¬/, "");
  const isTurned = (name !== asked) !== /: (none|no)$/i.test(name);
  const question = questionsIn(deck).find((each) => each.name === name);
  return {
    ...withDeal(old),
    card: idOf(old.card) ?? null,
    record: [
      ...putDown(MINE, [...missingFrom(mine), ...tapped.map(idOf)]),
      ...putDown(THEIRS, missingFrom(theirs)),
    ],
    asked: question ? askingOf(deck, isTurned ? question.opposite : question) : null,
    deck: own ?? null,
  };
}
