// The boards of a game by looks, from its record and its deck.

import { upTo } from "../engine/numbers.js";
import { isIn, setOf } from "./deck.js";
import { isOwnCard, isStanding, MINE, THEIRS } from "./record.js";

/** A question as a game keeps it, which outlasts a new name. @type {(deck: Deck & Ids, question: Question) => Asking} */
export function askingOf(deck, { name, isTurned }) {
  const place = deck.features.findIndex((feature) => feature.name === name);
  return { about: deck.featureIds[place], isTurned };
}

/**
 * Each is a set of places in the deck. `mine` is the faces that the opponent could hold.
 * @param {Progress} state
 * @param {Deck & Ids} deck
 */
export function boardsOf(state, { names, features, faceIds, featureIds }) {
  const having = new Map(featureIds.map((id, place) => [id, features[place].having]));
  const places = upTo(names.length);

  /** @param {number} side */
  function standingOn(side) {
    return setOf(
      places.filter((place) =>
        isStanding(state.record, side, faceIds[place], ({ about }) => {
          const set = having.get(about);
          return set === undefined ? undefined : isIn(set, place);
        })
      ),
    );
  }

  const own = setOf(places.filter((place) => isOwnCard(state, faceIds[place])));
  const standing = standingOn(MINE);
  return {
    own,
    mine: standing & ~own,
    theirs: standingOn(THEIRS),
    doesOwnFit: (standing & own) !== 0,
    hasLostAnswer: state.record.some((entry) => "about" in entry && !having.has(entry.about)),
  };
}
