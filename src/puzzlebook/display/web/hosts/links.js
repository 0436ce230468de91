// @ts-check
// What follows "?" in a link to an explorable. docs/games.md describes each version.

/** @typedef {import("../engine/history.js").Fields} Fields */
/**
 * @typedef {{chosen: string[], state?: Fields, settings?: number[]}} Linked Version 1 has a game's
 *   `settings`, and version 2 its `state`.
 */

const VERSION = 2;

/** JSON in base64url, which messaging apps leave alone. @param {unknown} value */
function packed(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function unpacked(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
}

/** @param {string[]} chosen @param {Fields} [state] */
export function writeLink(chosen, state) {
  const query = new URLSearchParams(state ? { state: packed(state) } : {});
  for (const option of chosen) query.append("set", option);
  // It comes last, so that a link that was cut short is known, and none ends in punctuation.
  query.append("v", `${VERSION}`);
  return `${query}`;
}

/**
 * Undefined if it is damaged, or of a version to come.
 * @param {string} text
 * @returns {Linked | undefined}
 */
export function readLink(text) {
  const query = new URLSearchParams(text);
  const [version, chosen, state] = [query.get("v"), query.getAll("set"), query.get("state")];
  if (version === "1") {
    const settings = query.get("game")?.split(".").map(Number) ?? [];
    return settings.every(Number.isSafeInteger) ? { chosen, settings } : undefined;
  }
  if (version !== `${VERSION}`) return undefined;
  try {
    return { chosen, state: state ? unpacked(state) : {} };
  } catch {
    return undefined;
  }
}
