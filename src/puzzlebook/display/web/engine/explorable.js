// @ts-check
// Native controls that choose among stored frames: in the built page, and in JupyterLab before a
// run.

import { html, radioRow, sliderRow } from "./dom.js";
import { openStage } from "./stage.js";

/**
 * @typedef {{control: string, label: string, options: string[], start: number, branches: Tree[]}}
 *   Control
 */
/** @typedef {Control | import("./stage.js").Frame} Tree */
/** @typedef {{options: string[], index: number, element: HTMLElement}} Input */
/**
 * @typedef {{chosen: string[], game?: number[]}} Settings Each control's option, as text, and a
 *   game's own settings.
 */

/**
 * Puts the controls before `stage`, as they were left. Returns ways to read and to set them.
 * @param {HTMLElement} stage @param {Tree} root @param {import("./stage.js").Services} services
 */
export function mount(stage, root, services) {
  const shown = openStage(stage, services);
  const panel = html("div", { class: "pb-controls" });
  /** @type {Input[]} */
  let inputs = [];
  const chosen = () => inputs.map(({ options, index }) => options[index]);
  const remember = () => services.store.keep("controls", chosen());

  /**
   * An input at the wanted option, or else as far along as the one that it replaces.
   * @param {Control} node
   * @param {Input | undefined} old
   * @param {string} [wanted]
   */
  function makeInput(node, old, wanted = "") {
    const along = old
      ? Math.round((old.index / Math.max(1, old.options.length - 1)) * (node.options.length - 1))
      : node.start;
    const index = wanted && node.options.includes(wanted) ? node.options.indexOf(wanted) : along;
    const element = (node.control === "slider" ? sliderRow : radioRow)(
      node.label,
      node.options,
      index,
      (picked) => {
        input.index = picked;
        update();
        remember();
      },
    );
    const input = { options: node.options, index, element };
    if (old) old.element.replaceWith(element);
    else panel.append(element);
    return input;
  }

  /** Follows the inputs down the tree of controls, to a frame. @param {Settings} [wanted] */
  function update(wanted) {
    let node = root;
    for (let depth = 0; "control" in node; depth++) {
      if (JSON.stringify(inputs[depth]?.options) !== JSON.stringify(node.options)) {
        inputs[depth] = makeInput(node, inputs[depth], wanted?.chosen[depth]);
      }
      node = node.branches[inputs[depth].index];
    }
    shown.show(node, wanted?.game);
  }

  if ("control" in root) stage.before(panel);
  update({ chosen: services.store.load("controls") ?? [] });
  return {
    /** @returns {Settings} */
    settings: () => ({ chosen: chosen(), game: shown.settings() }),
    set(/** @type {Settings} */ wanted) {
      inputs = [];
      panel.replaceChildren();
      update(wanted);
      remember();
    },
  };
}
