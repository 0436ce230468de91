// @ts-check
// The stage as an anywidget, showing whichever frame Python last sent.

import { html, uniqueName } from "../engine/dom.js";
import { inMemory, keepKeys, openStage } from "../engine/stage.js";

export default {
  render(/** @type {{model: any, el: HTMLElement}} */ { model, el }) {
    const stage = html("div", { class: "pb-stage", keydown: keepKeys });
    el.append(stage);
    const waiting = new Map();
    /** @type {import("../engine/stage.js").AskPython} */
    const askPython = (question) =>
      new Promise((resolve) => {
        const id = uniqueName(); // Every view of the widget hears every reply.
        waiting.set(id, resolve);
        model.send({ id, question });
      });
    const hear = (/** @type {{id: string}} */ reply) => {
      waiting.get(reply.id)?.(reply);
      waiting.delete(reply.id);
    };
    model.on("msg:custom", hear);
    // A widget cannot reach JupyterLab's typesetter, so lab.js listens for this.
    const typeset = (/** @type {Element} */ detail) =>
      dispatchEvent(new CustomEvent("puzzlebook-typeset", { detail }));
    const { show } = openStage(stage, { store: inMemory(), typeset, askPython });
    const update = () => show(model.get("frame"));
    model.on("change:frame", update);
    update();
    return () => {
      model.off("change:frame", update);
      model.off("msg:custom", hear);
    };
  },
};
