// The adviser's settings, and the line by the verdict that says which are not the usual ones.

import { buttonRow, hint, html, sliderRow } from "../engine/dom.js";
import { upTo } from "../engine/numbers.js";
import { STEP } from "./tonight_advice.js";
import { fold } from "./tonight_setup.js";

export const SKILLS = upTo(17).map((i) => 10 + STEP * i);
export const USUAL_SKILL = 50;

/** @param {Tonight} state @param {import("./tonight_advice.js").Rival[]} rivals */
function unusualSettings({ attack, defend, picksAnyone }, rivals) {
  const settings = [];
  if (attack !== USUAL_SKILL) settings.push(`Attack ${attack}%`);
  if (defend !== USUAL_SKILL) settings.push(`Defence ${defend}%`);
  for (const { name, percent } of rivals) {
    if (percent !== attack) settings.push(`${percent}% against ${name}`);
  }
  if (picksAnyone) settings.push("pick among everyone");
  return settings;
}

/** @param {Host<Tonight>} host */
export function settingsPanel({ change }) {
  const skills = SKILLS.map((each) => `${each}%`);
  const attack = sliderRow("Attack", skills, (i) => change({ attack: SKILLS[i] }));
  const defend = sliderRow("Defence", skills, (i) => change({ defend: SKILLS[i] }));
  const box = html("input", {
    type: "checkbox",
    change: ({ target }) => change({ picksAnyone: target.checked }),
  });
  const help = "How often whoever you look at wins a duel: as the challenger, and when challenged.";
  const reminder = html("p", { class: "pb-unusual" });
  return {
    element: fold(
      "Settings for everybody",
      hint(help),
      attack.element,
      defend.element,
      buttonRow(html("label", {}, box, "Pick among everyone, not just the fresh")),
    ),
    reminder,
    /** @param {Tonight} state @param {import("./tonight_advice.js").Rival[]} rivals */
    show(state, rivals) {
      attack.show(SKILLS.indexOf(state.attack));
      defend.show(SKILLS.indexOf(state.defend));
      box.checked = state.picksAnyone;
      const unusual = unusualSettings(state, rivals);
      reminder.textContent = unusual.length ? `Settings: ${unusual.join(", ")}` : "";
    },
  };
}
