// The reader's documents. The browser holds one copy of each, for every tab and page of the site.

import { uniqueName } from "./dom.js";
import { isSame } from "./history.js";
import { storage, tabStorage } from "./storage.js";

// Of documents, downloads and links. docs/formats.md describes each, and all must stay readable.
export const VERSION = 4;

const PREFIX = `puzzlebook:${VERSION}:`;
const ROOM = 2000; // Characters. With less to spare, the storage counts as full.

const browser = storage("localStorage", "");
const kept = storage("localStorage", `${PREFIX}document:`);
const keptSteps = storage("localStorage", `${PREFIX}steps:`);
const refused = tabStorage(`${PREFIX}refused:`);
let hasRoom = true;
/** @type {(() => void) | undefined} */
let announce;

/** The latest copy, even of a deleted document. @param {string} id @returns {Saved | undefined} */
export function findDocument(id) {
  const copies = [kept.get(id), refused.get(id)].filter((copy) => copy?.id === id);
  return copies.sort((a, b) => b.when - a.when)[0];
}

export function allDocuments() {
  const ids = new Set([...kept.listKeys(), ...refused.listKeys()]);
  return [...ids].flatMap((id) => findDocument(id) ?? []);
}

/** The latest first. @param {string} kind */
export const listDocuments = (kind) =>
  allDocuments().filter((each) => each.kind === kind).sort((a, b) => b.when - a.when);

/** @param {Saved} saved @returns {Steps | undefined} */
export function findSteps({ id, when }) {
  return [refused.get(id)?.steps, keptSteps.get(id)].find((steps) => steps?.when === when);
}

/**
 * Undo's steps give way if there is no room for both. What the browser refuses stays in the tab.
 * @param {Saved & {steps?: Steps}} document
 */
export function saveDocument({ steps, ...saved }) {
  const { id, when, from } = saved;
  const stamped = steps && { ...steps, when };
  hasRoom = (!stamped || keptSteps.set(id, stamped)) && kept.set(id, saved);
  // While an older version's key remains, it holds the steps too.
  if (!hasRoom && !(from && browser.get(from))) {
    keptSteps.remove(id);
    hasRoom = kept.set(id, saved);
  }
  if (hasRoom) refused.remove(id);
  else refused.set(id, { ...saved, steps: stamped });
  if (hasRoom && from) browser.remove(from);
  announce?.();
  return saved;
}

export const nextTime = (/** @type {number} */ when = 0) => Math.max(Date.now(), when + 1);

/** @type {(kind: string, fields: Fields) => Saved | undefined} */
export const findTwin = (kind, fields) =>
  listDocuments(kind).find((each) =>
    Object.keys(fields).every((name) => isSame(each.fields?.[name], fields[name]))
  );

/** @type {(kind: string, fields: Fields, title?: string) => Saved} */
export const addDocument = (kind, fields, title = "") =>
  saveDocument({ id: uniqueName(), when: nextTime(), kind, title, fields });

/** @param {Saved} saved */
export function deleteDocument({ id, when, from }) {
  keptSteps.remove(id);
  if (from) browser.remove(from);
  saveDocument({ id, when: nextTime(findDocument(id)?.when ?? when) });
  retrySaving();
}

/** Offers the browser whatever it refused before, and finds out whether it has room for more. */
export function retrySaving() {
  for (const id of refused.listKeys()) {
    const copy = refused.get(id);
    if (copy?.id === id && copy.when === findDocument(id)?.when) saveDocument(copy);
    else refused.remove(id);
  }
  hasRoom = browser.set(`${PREFIX}trial`, " ".repeat(ROOM));
  browser.remove(`${PREFIX}trial`);
}

export const isAllKept = () => hasRoom && !refused.listKeys().length;

/** Calls the listener soon after any document may have changed. @param {() => void} listener */
export function watchDocuments(listener) {
  if (announce) return;
  announce = () => queueMicrotask(listener);
  // A tab that was asleep has missed its storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, listener);
  }
}
