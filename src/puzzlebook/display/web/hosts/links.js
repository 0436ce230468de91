// What follows "?" in a link to an explorable. docs/formats.md describes each version.

import { VERSION } from "../engine/library.js";
import { compress, decompress } from "./compress.js";

/**
 * @typedef {{chosen: string[], state?: Fields, title?: string, settings?: number[], version?:
 *   number}} Linked Version 1 has a game's `settings`, and later ones its `state`.
 */

/** @param {number[]} bytes */
function toBase64Url(bytes) {
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64Url(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}

// iMessage splits a link that runs for over 301 characters without a hyphen.
const addBreaks = (/** @type {string} */ text) => text.replace(/(.{200})/g, "$1-");
const removeBreaks = (/** @type {string} */ text) => text.replace(/(.{200})-/g, "$1");

/** @param {Linked} linked */
export function writeLink({ chosen, state, title }) {
  const query = new URLSearchParams();
  if (state) query.set("state", addBreaks(toBase64Url(compress(JSON.stringify({ state, title })))));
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
  const [chosen, packed] = [query.getAll("set"), query.get("state")];
  const version = Number(query.get("v"));
  if (version === 1) {
    const settings = query.get("game")?.split(".").map(Number) ?? [];
    return settings.every(Number.isSafeInteger) ? { chosen, settings, version } : undefined;
  }
  if (![2, 3, VERSION].includes(version)) return undefined;
  if (!packed) return { chosen, version };
  try {
    const { state, title } = version === 2
      ? { state: JSON.parse(new TextDecoder().decode(fromBase64Url(packed))) }
      : JSON.parse(decompress(fromBase64Url(removeBreaks(packed))));
    return { chosen, state, title, version };
  } catch {
    return undefined;
  }
}
