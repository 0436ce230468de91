// Using a game in small_browser.js, as a reader would.

import { setImmediate } from "node:timers";
import { html } from "../../src/puzzlebook/display/web/engine/dom.js";
import { openHistory } from "../../src/puzzlebook/display/web/engine/history.js";
import { openStage } from "../../src/puzzlebook/display/web/engine/stage.js";
import { GAMES } from "../../src/puzzlebook/display/web/games.js";
import { readLink, writeLink } from "../../src/puzzlebook/display/web/hosts/links.js";
import { newPage, newStorage, put } from "./small_browser.js";

let downloads;

export function newBrowser() {
  put("localStorage", newStorage());
  put("sessionStorage", newStorage());
  globalThis.puzzlebookMemory.clear();
}

/** Loads a page that has these games. Gives a figure for each. */
export function load(games) {
  downloads = newPage();
  return Object.entries(games).map(([name, data]) => {
    const figure = html("div", { class: "pb-stage" });
    document.append(figure);
    const stage = openStage(figure, { games: GAMES, history: openHistory() });
    stage.show({ game: { name, data } });
    return Object.assign(figure, { playing: stage.playing() });
  });
}

export const labelled = (figure, tag, label) =>
  figure.querySelectorAll(tag).find((each) => (each.ariaLabel ?? each.textContent) === label);

export const press = (figure, label) => labelled(figure, "button", label).click();

export function enter(field, value, type = "input") {
  field.value = value;
  field.dispatchEvent({ type });
}

const boxesOn = (figure, board) => labelled(figure, "div", board).querySelectorAll("input");
export const tap = (figure, board, name) =>
  boxesOn(figure, board).find((box) => box.ariaLabel.split(",")[0] === name)
    .dispatchEvent({ type: "change" });
export const standingOn = (figure, board) =>
  boxesOn(figure, board).filter((box) => box.checked).map((box) => box.ariaLabel.split(",")[0]);
export const headline = (figure) => figure.querySelector(".pb-advice").children[0].textContent;

export function openList(figure) {
  Object.assign(figure.querySelector("details"), { open: true }).dispatchEvent({ type: "toggle" });
  return figure;
}

export function download(figure) {
  press(openList(figure), "Download");
  return new File([downloads.at(-1)], "game.json");
}

export function openFile(figure, file) {
  const picker = openList(figure).querySelectorAll("input").find(({ attributes }) =>
    attributes.type === "file"
  );
  return Object.assign(picker, { files: [file] }).dispatchEvent({ type: "change" });
}

export const linkTo = (figure) =>
  readLink(writeLink({ chosen: [], state: figure.playing.linked() }));

/** Waits until every figure has heard of a change. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
