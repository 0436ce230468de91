// @ts-check
// Keeps an explorable's history in the browser. Each tab has its own copy, and also files it on a
// shelf, where a tab only ever replaces the very copy that it carried on from.

import { uniqueName } from "../engine/dom.js";
import { isSame } from "../engine/history.js";
import { storage } from "./storage.js";

/** @typedef {import("../engine/history.js").Contents} Contents */

/**
 * @typedef {object} Label
 * @property {string} id Its place on the shelf.
 * @property {string} stamp New at each save, and empty until it has been filed.
 * @property {number} when The time of the reader's last action, or 0 if there has been none.
 * @property {string} title
 * @property {string} [own] The game that a link took the place of.
 */

/** @typedef {Label & Contents} Kept */

const VERSION = 2; // docs/games.md describes it. Every version must stay readable.
const MOST_CHARACTERS = 300_000; // Of steps to undo. A site has about five million in all.

const isObject = (/** @type {unknown} */ value) => value?.constructor === Object;
const isParts = (/** @type {any} */ parts) =>
  isObject(parts) && Object.values(parts).every(isObject);
const isKept = (/** @type {any} */ kept) =>
  isParts(kept?.now) && Array.isArray(kept.past) && kept.past.every(isParts);

/** @param {Contents["past"]} past */
function latestSteps(past) {
  let room = MOST_CHARACTERS;
  let first = past.length;
  while (first && (room -= JSON.stringify(past[first - 1]).length) > 0) first--;
  return past.slice(first);
}

/** @param {string} figure Its id. @param {import("../engine/history.js").History} history */
export function keptGames(figure, history) {
  const prefix = `puzzlebook:${VERSION}:${location.pathname}#${figure}:`;
  const tab = storage("sessionStorage", prefix);
  const shelves = {
    lasting: storage("localStorage", `${prefix}shelf:`),
    passing: storage("sessionStorage", `${prefix}shelf:`),
  };
  /** @type {Label} */
  let label = { id: uniqueName(), stamp: "", when: 0, title: "" };

  /** Every game on the shelves, the latest first. @returns {Kept[]} */
  function shelved() {
    const all = Object.values(shelves).flatMap((shelf) => shelf.listKeys().map(shelf.get));
    return all.filter(isKept).sort((a, b) => b.when - a.when);
  }

  function takeUp(/** @type {Kept} */ { now, past, ...rest }) {
    label = rest;
    history.load({ now, past });
  }

  /** Leaves what is on the shelf as it is, and carries on in another place. */
  function branch() {
    label = { ...label, id: uniqueName(), stamp: "" };
  }

  /**
   * Without its steps, if there is no room for them.
   * @param {typeof tab} store
   * @param {string} key
   */
  function write(store, key) {
    const { now, past } = history.contents();
    const kept = { ...label, now, past: latestSteps(past) };
    return store.set(key, kept) || store.set(key, { ...kept, past: [] });
  }

  /** Says whether the browser took it. @param {boolean} isLasting @param {Partial<Label>} news */
  function file(isLasting, news) {
    const shelf = isLasting ? shelves.lasting : shelves.passing;
    const there = shelf.get(label.id);
    if (there && there.stamp !== label.stamp) branch(); // Another tab has played on from here.
    label = { ...label, ...news, stamp: uniqueName() };
    write(tab, "tab");
    return write(shelf, label.id);
  }

  /**
   * Files this game once more if another tab has replaced it, before this tab lets go of it.
   * @param {boolean} isLasting
   */
  function secure(isLasting) {
    if (label.stamp) file(isLasting, {});
  }

  /** The shelved games that differ from this one and from each other. */
  function others() {
    const seen = [history.contents().now];
    // Of two copies, the one that a link took the place of is the one to offer.
    const isOwn = (/** @type {Kept} */ { id }) => Number(id === label.own);
    return shelved().sort((a, b) => isOwn(b) - isOwn(a)).filter(({ id, stamp, now }) => {
      const isThisOne = id === label.id && stamp === label.stamp;
      return !isThisOne && !seen.some((each) => isSame(each, now)) && seen.push(now);
    });
  }

  const [here, latest] = [tab.get("tab"), shelved()[0]];
  if (isKept(here)) takeUp(here);
  else if (latest) takeUp({ ...latest, own: undefined });
  return {
    branch,
    file,
    others,
    secure,
    takeUp,
    label: () => label,
    keepInTab: () => write(tab, "tab"),
  };
}
