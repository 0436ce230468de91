// One explorable in the built page: it is kept in the tab, and shared by a link.

import { button, html } from "../engine/dom.js";
import { CONTROLS, mount } from "../engine/explorable.js";
import { isContents, latestSteps, openHistory } from "../engine/history.js";
import { storage } from "../engine/storage.js";
import { GAMES } from "../games.js";
import { readLink, writeLink } from "./links.js";
import { leftByVersion1, upgraded } from "./version_1.js";
import { moveVersion2 } from "./version_2.js";

const LONG_LINK = 2000; // Characters: all that Discord takes.
const DAMAGED = "That link is cut short, or from another edition, so it was not opened.";
const ONLY_HERE = "This page is on your own computer, so the link works for nobody else.";
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"];

const isOnThisComputer = () =>
  location.protocol === "file:" || LOCAL_HOSTS.includes(location.hostname);

/** @param {HTMLElement} figure @param {(formula: Element) => unknown} typeset */
export function liveFigure(figure, typeset) {
  const { root } = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const stage = /** @type {HTMLElement} */ (figure.querySelector(".pb-stage"));
  const notice = html("div", { class: "pb-aside", role: "status" });
  const link = html("a", { class: "pb-share", "aria-live": "polite", click: copyLink });
  const linkNote = html("p", { class: "pb-share-note", role: "status" });
  const tab = storage("sessionStorage", `puzzlebook:3:tab:${location.pathname}#`);
  const history = openHistory(keepInTab);
  const old = leftByVersion1(figure.id);
  const explorable = mount(stage, root, {
    games: GAMES,
    history,
    typeset,
    opened: (playing) => old.moveGame(playing, keepInTab),
    afterShow: () => queueMicrotask(updateLink),
  });

  /** Without its steps, if there is no room for them. Says whether the browser took it. */
  function keepInTab() {
    const contents = history.contents();
    const { now } = contents;
    return tab.set(figure.id, { now, ...latestSteps(contents) }) ||
      tab.set(figure.id, { now, past: [] });
  }

  function updateLink() {
    const playing = explorable.playing();
    const title = playing?.opened?.saved()?.title || undefined;
    const query = writeLink({ chosen: explorable.chosen(), state: playing?.linked(), title });
    link.href = `${location.href.split(/[?#]/)[0]}#${figure.id}?${query}`;
    link.textContent = "Copy a link to this";
    linkNote.textContent = "";
  }

  /** Why the link may not work for someone else. */
  function linkFaults() {
    const faults = isOnThisComputer() ? [ONLY_HERE] : [];
    if (link.href.length > LONG_LINK) {
      faults.push("It is over 2,000 characters, so some apps will cut it short.");
    }
    return faults;
  }

  /** What the sender should know about the link. @returns {Children} */
  function aboutTheLink() {
    const [playing, faults] = [explorable.playing(), linkFaults()];
    if (!playing) return [faults.join(" ")];
    if (!playing.download) return [[...faults, "It shows this position."].join(" ")];
    const holds = playing.hasSecret()
      ? "It holds both boards, with any names. It does not name your card, but their board may " +
        "give that away. A download does name it, so is not for your opponent."
      : "It holds a copy of this as it stands, with any names.";
    if (!faults.length) return [holds];
    const remedy = "“Open a file” opens a download in any copy of this book.";
    return [[...faults, holds, remedy].join(" "), button("Download a copy", playing.download)];
  }

  async function copyLink(/** @type {Event} */ event) {
    event.preventDefault();
    linkNote.replaceChildren(...aboutTheLink());
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = "Link copied";
    } catch {
      const field = html("input", { "aria-label": "The link", readonly: "", value: link.href });
      linkNote.replaceChildren("Copy the link from here.", field, ...aboutTheLink());
      field.focus();
      field.setSelectionRange(0, link.href.length);
    }
  }

  /**
   * Shows what a link holds: as a new document, or else as one action. Says whether it could.
   * @param {import("./links.js").Linked} linked
   */
  function show({ chosen, state = {}, title, settings, version }) {
    history.change(CONTROLS, { chosen });
    explorable.resume();
    const playing = explorable.playing();
    if (playing && settings) state = upgraded(playing.name, { settings });
    return playing?.adopt({ state, title, version }) ?? true;
  }

  function open(/** @type {string} */ query) {
    const linked = readLink(query);
    const before = structuredClone(history.contents());
    const isShown = linked !== undefined && show(linked);
    if (!isShown) startTab(before);
    explorable.resume();
    notice.replaceChildren(...(isShown ? [] : [html("p", {}, DAMAGED)]));
  }

  function startTab(/** @type {Contents} */ contents) {
    history.load(contents);
    return keepInTab();
  }

  const kept = tab.get(figure.id);
  if (isContents(kept)) history.load(kept);
  figure.prepend(notice);
  figure.append(link, linkNote);
  old.moveControls(history);
  explorable.resume();
  if (moveVersion2(figure.id, explorable.playing(), kept ? undefined : startTab)) {
    explorable.resume();
  }
  return {
    open,
    isUsed: () => history.canUndo() || Boolean(explorable.playing()?.opened?.saved()),
  };
}
