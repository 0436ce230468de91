// Moves the documents that version 3 kept in a browser to today's keys, with their steps for Undo.

import { isSame } from "./history.js";
import { findDocument, isAllKept, saveDocument } from "./library.js";
import { storage } from "./storage.js";

const PREFIX = "puzzlebook:3:";

const kept = storage("localStorage", `${PREFIX}document:`);
const keptSteps = storage("localStorage", `${PREFIX}steps:`);
const refused = storage("sessionStorage", `${PREFIX}refused:`);

/**
 * Old steps in today's form. Each is taken, and the state that it leads to is upgraded.
 * @param {Fields} now The old state, which the last of the steps starts from.
 * @param {Fields[]} steps
 * @param {Upgrade} upgrade
 */
export function upgradedSteps(now, steps, upgrade) {
  let [old, state] = [now, upgrade(now)];
  return [...steps].reverse().map((step) => {
    const before = state;
    old = { ...old, ...step };
    state = upgrade(old, before);
    const isInStep = (/** @type {string} */ name) =>
      name in step || !isSame(state[name], before[name]);
    return Object.fromEntries(Object.entries(state).filter(([name]) => isInStep(name)));
  }).reverse();
}

/** @param {Saved & {steps?: Steps}} document @param {Upgrade} upgrade */
function upgradedDocument({ steps, ...saved }, upgrade) {
  const { id, when, fields } = saved;
  if (!fields) return saved; // It was deleted.
  const { past = [], future = [] } = [steps, keptSteps.get(id)].find((it) => it?.when === when) ??
    {};
  const [part] = Object.keys(past[0] ?? future[0] ?? {});
  /** @type {(list: Parts[]) => Parts[]} */
  const upgraded = (list) =>
    upgradedSteps(fields, list.map((step) => step[part] ?? {}), upgrade)
      .map((step) => ({ [part]: step }));
  const today = { past: upgraded(past), future: upgraded(future) };
  return { ...saved, fields: upgrade(fields), steps: today };
}

/** An old key goes only once its document is safe. @param {string} kind @param {Upgrade} upgrade */
export function moveVersion3(kind, upgrade) {
  for (const store of [refused, kept]) {
    for (const id of store.listKeys()) {
      const old = store.get(id);
      if (old?.id !== id || (old.kind ?? kind) !== kind) continue;
      const from = kept.get(id) ? `${PREFIX}document:${id}` : old.from;
      const isMoved = (findDocument(id)?.when ?? 0) >= old.when;
      try {
        if (!isMoved) saveDocument({ ...upgradedDocument(old, upgrade), from });
        if (isAllKept()) store.remove(id);
      } catch { /* It is damaged, and stays as it is. */ }
    }
  }
  for (const id of keptSteps.listKeys()) if (!kept.get(id)) keptSteps.remove(id);
}
