// What the adviser says of one player: the answer in a sentence, and a row of figures for each rival.

import { fill, hint, html, redraw, table } from "../engine/dom.js";
import { upTo, withCommas } from "../engine/numbers.js";

/** @typedef {{id: number, name: string, percent: number, isSet: boolean}} Rival */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} isFresh If so, they have no win to stay on after.
 * @property {boolean} hasJustWon
 * @property {number} picked Their chance of being the next to be picked.
 * @property {number} attack Their chance against a rival for whom none has been set.
 */
/** @typedef {Rival & {after: Figure, worth: Figure}} Option */

export const STEP = 5; // Per cent, between the chances that a viewer can set.
const ERRORS_APART = 3; // Two figures that are closer than this cannot be told apart.
const ROUNDING = 1e-12;

/** A chance and its error, to the error's first digit. @param {Figure} figure */
function percent({ mean, error }, places = 2) {
  const isTiny = mean > 0 && mean < 0.001;
  if (!error) return `${isTiny ? (100 * mean).toPrecision(2) : (100 * mean).toFixed(places)}%`;
  const power = Number((100 * error).toExponential(0).split("e")[1]);
  const both = [mean, error].map((each) => (100 * each).toFixed(Math.max(0, -power)));
  return `${both.join("\u00a0±\u00a0")}%`;
}

/** @type {(a: Figure, b: Figure) => boolean} */
const isClose = (a, b) =>
  Math.abs(a.mean - b.mean) <= ERRORS_APART * Math.hypot(a.error, b.error) + ROUNDING * a.mean;

/** The chance in the duel at which a challenge would equal `best`. @type {(best: Figure, after: Figure) => string} */
function needed(best, after) {
  const mean = best.mean / after.mean;
  const error = Math.hypot(best.error, mean * after.error) / after.mean;
  return mean <= 1 ? `needs ${percent({ mean, error }, 1)} to be best` : "not best even at 100%";
}

const bold = (/** @type {string} */ text) => html("strong", {}, text);

/** @type {(options: Option[], by?: "worth" | "after") => Option} */
const bestOf = (options, by = "worth") =>
  options.reduce((best, each) => (each[by].mean > best[by].mean ? each : best));

/**
 * A chance that is set for one duel changes waiting too, since the player may be picked next.
 * @param {Player} player
 * @param {Option[]} options
 * @param {Figure} now As if every duel had the usual chance.
 */
function waiting({ picked, attack }, options, now) {
  if (!options.some((each) => each.isSet)) return now;
  const [usual, best] = [bestOf(options, "after").after, bestOf(options).worth];
  return {
    mean: now.mean + picked * (best.mean - attack * usual.mean),
    error: Math.hypot(now.error, picked * best.error, picked * attack * usual.error),
  };
}

/**
 * The sentences that apply, the most pressing first.
 * @param {Player} player
 * @param {Option[]} leaders
 * @param {Figure} now
 * @param {string} tie What to call choices that cannot be told apart.
 */
function sentences({ name, picked, isFresh, hasJustWon }, leaders, now, tie) {
  const { worth } = bestOf(leaders);
  const names = leaders.map((each) => each.name).join(" or ");
  const challenge = [bold(`challenge ${names}`), leaders.length > 1 ? `: ${tie}.` : "."];
  const said = [[picked ? `If picked, ${name} should ` : "If staying on, ", ...challenge]];
  const afterWin = hasJustWon ? `${name} has just won, and` : `After a win, ${name}`;
  if (!isFresh) {
    const place = picked && !hasJustWon ? 1 : 0;
    const choice = isClose(worth, now)
      ? [" may ", bold("stay on or go back"), `: ${tie}.`]
      : [" should ", bold(worth.mean > now.mean ? "stay on" : "go back to the floor"), "."];
    said.splice(place, 0, [afterWin, ...choice]);
  }
  return [...said, ["Chance of the floor if waiting: ", bold(percent(now))]];
}

/** @param {Player} player @param {Chances} chances */
function smallPrint({ name, picked }, { games, isFinal }) {
  const pick = picked ? "" : `${name} cannot be picked while others are fresh. `;
  if (!games) return `${pick}The figures are exact, for best play.`;
  return `${pick}Each figure is from ${withCommas(games)} games, played by the chapter’s rule. ` +
    "The ± is only the luck of those games. Best play can beat the rule by much more." +
    (isFinal ? "" : " Working it out further…");
}

/** @param {(rival: number, percent: number) => void} setChance */
export function advicePanel(setChance) {
  const verdict = html("div", { class: "pb-verdict", "aria-live": "polite" });
  const heads = ["Challenge", "Chance in the duel", "Chance of the floor"];
  const body = html("tbody");
  const note = hint();
  const detail = html("div", {}, table("pb-options", heads, body), note);
  /** @type {ReturnType<typeof rivalRow>[]} */
  let rows = [];

  function rivalRow(/** @type {Rival} */ { id, name }) {
    const menu = html(
      "select",
      {
        "aria-label": `Chance of beating ${name}`,
        change: ({ target }) => setChance(id, STEP * target.selectedIndex),
      },
      ...upTo(100 / STEP + 1).map((i) => new Option(`${i * STEP}%`)),
    );
    const [bar, worth] = [html("small"), html("td")];
    const row = html(
      "tr",
      {},
      html("th", { scope: "row" }, name, bar),
      html("td", {}, menu),
      worth,
    );
    return { row, menu, bar, worth };
  }

  /** The rows outlast the figures, so that a menu can stay open. @param {Rival[]} rivals */
  function showRivals(rivals) {
    redraw(body, rivals.map(({ id, name }) => [id, name]), () => {
      rows = rivals.map(rivalRow);
      return rows.map(({ row }) => row);
    });
    rows.forEach(({ menu }, i) => {
      fill(menu, `${rivals[i].percent}%`);
      menu.classList.toggle("pb-set", rivals[i].isSet);
    });
  }

  /** @param {Children[]} lines */
  const say = (...lines) =>
    verdict.replaceChildren(...lines.map((line) => html("div", {}, ...line)));

  /**
   * Gives the rivals to challenge, once there are `chances` to go by.
   * @param {Player} player
   * @param {Rival[]} rivals
   * @param {Chances} [chances]
   */
  function show(player, rivals, chances) {
    detail.hidden = !rivals.length;
    detail.classList.toggle("pb-stale", !chances);
    verdict.ariaBusy = `${!detail.hidden && !chances?.isFinal}`;
    showRivals(rivals);
    if (!chances) return [];
    const options = rivals.map((rival, i) => {
      const [after, duel] = [chances.after[i], rival.percent / 100];
      return { ...rival, after, worth: { mean: duel * after.mean, error: duel * after.error } };
    });
    const best = bestOf(options).worth;
    const leaders = options.filter((each) => isClose(best, each.worth));
    const tie = chances.games ? "too close to call" : "equally good";
    say(...sentences(player, leaders, waiting(player, options, chances.now), tie));
    rows.forEach(({ row, worth, bar }, i) => {
      const isBest = row.classList.toggle("pb-best", leaders.includes(options[i]));
      worth.textContent = percent(options[i].worth);
      bar.textContent = isBest ? "" : needed(best, options[i].after);
    });
    note.textContent = smallPrint(player, chances);
    return leaders.map((each) => each.id);
  }

  return { verdict, detail, say, show };
}
