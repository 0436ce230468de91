// JupyterLab's side: stored explorables play with no kernel, and solutions stay folded.

import { html } from "../engine/dom.js";
import { mount } from "../engine/explorable.js";
import { openHistory } from "../engine/history.js";
import { keepKeys } from "../engine/stage.js";
import { GAMES } from "../games.js";

/** @typedef {(name: string) => Promise<any>} Borrow Gets one of JupyterLab's own packages. */

const MIME = "application/vnd.puzzlebook.explorable+json";
const VIEW_MIME = "application/vnd.jupyter.widget-view+json";
const VERSIONS = [1, 2];
const KERNEL_HAS_GONE = ["restarting", "autorestarting", "dead"];

/** What to show for an output that cannot be played. @param {Record<string, any>} data */
function preview(data) {
  const image = html("img", { alt: "", width: 480 });
  if (data["image/png"]) image.src = `data:image/png;base64,${data["image/png"]}`;
  return [
    image,
    html("p", {}, "This puzzlebook cannot play this picture. Upgrade it, or run the cell again."),
  ];
}

export async function renderer(/** @type {Borrow} */ borrow) {
  const { Widget } = await borrow("@lumino/widgets");

  function createRenderer(/** @type {any} */ { latexTypesetter }) {
    const widget = new Widget();
    const typeset = (/** @type {Element} */ formula) => latexTypesetter?.typeset(formula);
    widget.renderModel = (/** @type {{data: Record<string, any>}} */ { data }) => {
      const stage = html("div", { class: "pb-stage" });
      widget.node.replaceChildren(html("div", { class: "pb-stored", keydown: keepKeys }, stage));
      try {
        if (!VERSIONS.includes(data[MIME].version)) throw new RangeError("unknown format");
        mount(stage, data[MIME].root, { games: GAMES, history: openHistory(), typeset }).resume();
      } catch {
        widget.node.replaceChildren(...preview(data));
      }
      return Promise.resolve();
    };
    return widget;
  }

  // Rank 0 comes after a live widget and before the PNG. safe.js earns the word "safe".
  const rendererFactory = { safe: true, mimeTypes: [MIME], createRenderer };
  return { id: "puzzlebook:renderer", rendererFactory, rank: 0, dataType: "json" };
}

/** Each explorable whose widget has died with its kernel goes back to its stored frames. */
function dropDeadWidgets(/** @type {any} */ { cells }) {
  for (const { outputs } of cells) {
    for (let place = 0; place < (outputs?.length ?? 0); place++) {
      const { [VIEW_MIME]: view, ...data } = outputs.get(place).data;
      if (view && data[MIME]) outputs.get(place).setData({ data });
    }
  }
}

function watchKernel(/** @type {any} */ { model, sessionContext }) {
  dropDeadWidgets(model); // It may have been saved without our server's hook.
  sessionContext.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (KERNEL_HAS_GONE.includes(status)) dropDeadWidgets(model);
  });
  sessionContext.kernelChanged.connect((/** @type {unknown} */ _, /** @type {any} */ change) => {
    if (change.oldValue) dropDeadWidgets(model);
  });
}

/**
 * Running a cell unfolds its output. A solution should stay folded until its code is unfolded too.
 */
function keepFolded(/** @type {unknown} */ _, /** @type {any} */ { cell }) {
  const fold = () => {
    if (cell.inputHidden && cell.model?.getMetadata("tags")?.includes("hide-cell")) {
      cell.outputHidden = true;
    }
  };
  setTimeout(fold);
}

export async function plugin(/** @type {Borrow} */ borrow, /** @type {string} */ baseUrl) {
  const { INotebookTracker, NotebookActions } = await borrow("@jupyterlab/notebook");
  const { ILatexTypesetter } = await borrow("@jupyterlab/rendermime");
  document.head.append(html("link", { rel: "stylesheet", href: `${baseUrl}puzzlebook/lab.css` }));

  /** @param {unknown} _ @param {any} notebooks @param {any} typesetter */
  function activate(_, notebooks, typesetter) {
    addEventListener(
      "puzzlebook-typeset",
      (event) => typesetter?.typeset(/** @type {CustomEvent} */ (event).detail),
    );
    NotebookActions.executionScheduled.connect(keepFolded);
    notebooks.widgetAdded.connect((/** @type {unknown} */ _, /** @type {any} */ { context }) => {
      // A second view of an open notebook shares its widgets, which are alive.
      if (!context.isReady) context.ready.then(() => watchKernel(context));
    });
  }

  return {
    id: "puzzlebook:notebooks",
    autoStart: true,
    requires: [INotebookTracker],
    optional: [ILatexTypesetter],
    activate,
  };
}
