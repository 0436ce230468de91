// An explorable in the built page: native controls that choose among the stored frames.

const CONTROLS = { slider: sliderRow, choice: radioRow };

/** Calls `listener` with true when the page goes to paper, and with false afterwards. */
function whenPrinting(listener) {
  addEventListener("beforeprint", () => listener(true));
  addEventListener("afterprint", () => listener(false));
  matchMedia("print").addEventListener("change", (media) => listener(media.matches));
}

function mount(figure) {
  const { root } = JSON.parse(figure.querySelector("script").textContent);
  const stage = figure.querySelector(".pb-stage");
  const still = stage.cloneNode(true);
  const show = openStage(stage);
  const panel = html("div", { class: "pb-controls" });
  const inputs = [];
  let isGame = false;

  /** An input for `node`, as far along as the one that it replaces. */
  function makeInput(node, old) {
    const along = old && old.index / Math.max(1, old.options.length - 1);
    const index = old ? Math.round(along * (node.options.length - 1)) : node.start;
    const input = { options: node.options, index };
    input.element = CONTROLS[node.control](node.label, node.options, index, (chosen) => {
      input.index = chosen;
      update();
    });
    if (old) old.element.replaceWith(input.element);
    else panel.append(input.element);
    return input;
  }

  /** Follows the inputs down the tree of controls, to a frame. */
  function update() {
    let node = root;
    for (let depth = 0; node.control; depth++) {
      if (JSON.stringify(inputs[depth]?.options) !== JSON.stringify(node.options)) {
        inputs[depth] = makeInput(node, inputs[depth]);
      }
      node = node.branches[inputs[depth].index];
    }
    show(node);
    isGame = "game" in node;
  }

  /** A game is no use on paper, so its still picture stands in for it. */
  function printing(on) {
    figure.classList.toggle("pb-on-paper", on && isGame);
    if (on && isGame) figure.append(still);
    else still.remove();
  }

  whenPrinting(printing);

  if (root.control) figure.prepend(panel);
  update();
}

// The dark theme's pale text would be lost on white paper.
let screenTheme = null;
whenPrinting((on) => {
  const { dataset } = document.documentElement;
  screenTheme ??= dataset.theme;
  dataset.theme = on ? "light" : screenTheme;
  if (!on) screenTheme = null;
});

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll(".explorable").forEach(mount);
});
